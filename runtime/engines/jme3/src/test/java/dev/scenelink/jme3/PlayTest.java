package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;

import com.jme3.font.BitmapText;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import dev.scenelink.runtime.LinkState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** What is particular to the scene graph in play. The contract has the rest. */
final class PlayTest extends HubAndDungeon {
  @Test
  void disabledSpatialsAreDetachedAndSavedInTheirPlaces() throws IOException {
    Node before = App.addNode(dungeon, "Before");
    Node below = App.addNode((Node) gate.getSpatial(), "Below");
    App.addNode(dungeon, "After");
    linkAndSave();
    String bytes = bytesOf("dungeon");

    List.of(below, gate.getSpatial(), before).forEach(it -> scenes.setEnabled(it, false));
    app.save(dungeon);

    assertThat(dungeon.getQuantity()).isEqualTo(1);
    assertThat(bytesOf("dungeon")).isEqualTo(bytes);
    scenes.unload(dungeon);
    assertThat(dungeon.descendantMatches(".*")).hasSize(4);
  }

  @Test
  void whatIsDisabledBelowADisabledSpatialStaysSoWhenThatIsEnabled() throws IOException {
    Node wall = App.addNode(dungeon, "Wall");
    wall.attachChild(gate.getSpatial());
    linkAndSave();

    scenes.setEnabled(gate, false);
    scenes.setEnabled(wall, false);
    scenes.setEnabled(wall, true);
    assertThat(lever.door).isNull();
    assertThat(gate.isEnabled()).isFalse();

    scenes.setEnabled(gate, true);
    assertThat(lever.door).isSameInstanceAs(gate);
  }

  @Test
  void aDisabledSpatialThatTheGameAttachesIsEnabledByARefresh() throws IOException {
    linkAndSave();
    scenes.setEnabled(gate.getSpatial(), false);

    dungeon.attachChild(gate.getSpatial());
    scenes.refresh(dungeon);

    assertThat(lever.door).isSameInstanceAs(gate);
  }

  @Test
  void aSpatialThatComesBackWithoutThePairOfCallsIsReported() throws IOException {
    linkAndSave();
    List<String> told = new ArrayList<>();
    app.links.setProblemHandler(
        new LinkProblemHandler() {
          @Override
          public void handle(LinkProblem problem) {
            told.add(problem.toString());
          }

          @Override
          public void warn(String message) {
            told.add(message);
          }
        });
    lever.getSpatial().removeFromParent();
    scenes.refresh(hub);
    assertThat(told).isEmpty();

    hub.attachChild(lever.getSpatial());
    app.save(hub);

    assertThat(told.toString()).containsMatch("Lever.*setEnabled");
  }

  @Test
  void anUnloadedNodeComesBackWithTheLinksThatPlayGaveIt() throws IOException {
    DoorControl hatch = App.add(dungeon, "Hatch", new DoorControl());
    linkAndSave();
    app.links.link(lever, "door", hatch);

    var unloading = scenes.unloadInBackground(hub);
    app.run(1);
    assertThat(unloading.isCompletedExceptionally()).isFalse();
    assertThat(lever.door).isNull();
    scenes.load(hub);

    assertThat(lever.door).isSameInstanceAs(hatch);
  }

  @Test
  void loadingASceneHurriesTheUnloadingOfItsNamesake() throws IOException {
    linkAndSave();
    CompletableFuture<Void> leaving = scenes.unloadInBackground(dungeon);

    Node again = app.load("dungeon");
    app.run(1);

    assertThat(leaving.isDone()).isTrue();
    assertThat(lever.door).isSameInstanceAs(gateOf(again));
  }

  @Test
  void aReloadedSceneStaysWhereTheGamePutIt() throws IOException {
    linkAndSave();
    scenes.unload(dungeon);
    Node old = app.load("dungeon");
    App.addNode(app.getRootNode(), "Cellars").attachChild(old);
    old.setLocalTranslation(7, 0, 0);

    Node fresh = scenes.reload(old);

    assertThat(fresh.getParent().getChildren()).containsExactly(fresh);
    assertThat(fresh.getLocalTranslation()).isEqualTo(new Vector3f(7, 0, 0));
    assertThat(lever.door).isSameInstanceAs(gateOf(fresh));
    assertThat(refusal(() -> scenes.reload(hub))).contains("reload(scene, read(asset))");
  }

  @Test
  void forwardingNotesAreTheRootsUserData() throws IOException {
    linkAndSave();
    LinkAddress before = app.links.addressOf(gate);
    Node cellar = scenes.create("cellar");
    scenes.move(gate.getSpatial(), cellar);
    app.save(dungeon, cellar);

    String text = plainRead("dungeon").getUserData("scenelink.moved");

    assertThat(ForwardingNote.fromText(text))
        .isEqualTo(new ForwardingNote(before, app.links.addressOf(gate)));
  }

  @Test
  void theOverlayDrawsAndListsEachLinkByItsState() throws IOException {
    gate.getSpatial().setLocalTranslation(2, 0, 0);
    linkAndSave();
    LeverControl other = App.add(hub, "Other", new LeverControl());
    app.links.link(other, "door", LinkAddress.of("cellar", LinkId.random()));
    assertThat(app.links.stateOf(other, "door")).isEqualTo(LinkState.PENDING);
    LinkOverlay overlay = new LinkOverlay(app.links);
    app.getStateManager().attach(overlay);

    app.run(2);

    assertThat(listOf("Linked"))
        .isEqualTo("Linked: 1\nhub/Lever.door -> dungeon#" + gate.getSpatial().getName());
    assertThat(listOf("Waiting")).isEqualTo("Waiting: 1\nhub/Other.door -> cellar");
    assertThat(trianglesOf("Linked")).isGreaterThan(trianglesOf("Waiting"));
    assertThat(trianglesOf("Waiting")).isGreaterThan(0);
    assertThat(trianglesOf("Broken")).isEqualTo(0);
    assertThat(trianglesOf("Waiting edges")).isEqualTo(trianglesOf("Waiting"));
    BitmapText list = (BitmapText) app.getGuiNode().getChild("Waiting list");
    Spatial plate = app.getGuiNode().getChild("Waiting plate");
    assertThat(plate.getLocalScale().x).isGreaterThan(list.getLineWidth());
    assertThat(plate.getLocalTranslation().z).isLessThan(list.getLocalTranslation().z);
    scenes.unload(dungeon);
    app.run(3);
    assertThat(listOf("Waiting")).startsWith("Waiting: 2");
    overlay.setEnabled(false);
    assertThat(app.getGuiNode().getChildren()).isEmpty();
  }

  private String listOf(String title) {
    return ((BitmapText) app.getGuiNode().getChild(title + " list")).getText();
  }

  private int trianglesOf(String title) {
    return ((Geometry) app.getGuiNode().getChild(title)).getTriangleCount();
  }
}
