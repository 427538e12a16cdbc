package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;

import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.LightControl;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the progress keeps of {@code .j3o} scenes, in a game that never calls keepProgress. */
final class RememberingTest extends HubAndDungeon {
  private static final Vector3f THERE = new Vector3f(4, 0, 2.5f);

  @BeforeEach
  void furnish() throws IOException {
    Node shelf = App.addNode(dungeon, "Shelf");
    shelf.setLocalTranslation(10, 0, 0);
    App.add(shelf, "Chest", new ChestControl()).getSpatial().setLocalTranslation(0, 1, 0);
    for (int x = 1; x <= 3; x++) {
      App.addNode(dungeon, "Rat").setLocalTranslation(x, 0, 0);
    }
    App.add(dungeon, "Torch", new LightControl(addLamp(dungeon)));
    linkAndSave();
    restartWithProgress("");
  }

  @Test
  void anAddressLastsIntoTheNextRun() {
    LinkAddress chest = app.links.addressOf(dungeon.getChild("Chest"));

    saveProgressAndRestart();

    assertThat(app.links.find(chest)).isSameInstanceAs(dungeon.getChild("Chest"));
  }

  @Test
  void namesakesHaveTheIdsThatStoredProgressHolds() {
    assertThat(app.links.addressOf(dungeon.descendantMatches("Rat").get(1)).id())
        .isEqualTo(LinkId.parse("c0c3a2ca4555af0e5ae23ae924deb613"));
  }

  @Test
  void whatWasDetachedBeforeASaveStaysGone() {
    dungeon.descendantMatches("Rat").get(1).removeFromParent();

    saveProgressAndRestart();

    assertThat(placesOfRats()).containsExactly(1f, 3f);
  }

  @Test
  void aRemovedControlComesBack() {
    dungeon.getChild("Chest").removeControl(ChestControl.class);

    saveProgressAndRestart();

    assertThat(chestIn(dungeon)).isNotNull();
  }

  @Test
  void aSwapThatLeavesTheNumberOfChildrenAloneIsSeen() {
    dungeon.getChild("Rat").removeFromParent();
    dungeon.attachChild(lever.getSpatial());

    scenes.refresh(dungeon);
    scenes.unload(hub);
    saveProgressAndRestart();

    assertThat(placesOfRats()).containsExactly(2f, 3f);
    assertThat(leverOf(dungeon).door).isSameInstanceAs(gateOf(dungeon));
  }

  @Test
  void aNodeThatIsLoadedAgainFromMemoryIsNotCountedAgain() {
    scenes.destroy(dungeon.getChild("Rat"));
    scenes.unload(dungeon);
    scenes.load(dungeon);
    assertThat(placesOfRats()).containsExactly(2f, 3f);

    scenes.destroy(dungeon.getChild("Rat"));
    saveProgressAndRestart();

    assertThat(placesOfRats()).containsExactly(3f);
  }

  @Test
  void whatIsCarriedInASceneWithNoFileComesBackThere() {
    chestIn(dungeon).gold = 7;
    scenes.move(dungeon.getChild("Shelf"), scenes.create("player"));

    saveProgressAndRestart();
    Node player = scenes.create("player");

    assertThat(dungeon.getChild("Shelf")).isNull();
    assertThat(chestIn(player).gold).isEqualTo(7);
    assertThat(player.getChild("Chest").getParent().getName()).isEqualTo("Shelf");
    assertThat(player.getChild("Chest").getWorldTranslation()).isEqualTo(new Vector3f(10, 1, 0));
  }

  @Test
  void whatIsCarriedComesBackInOnePieceToASceneThatIsLoadedAlready() {
    scenes.move(dungeon.getChild("Shelf"), scenes.create("player"));
    String progress = app.links.saveProgress();
    restart();
    Node player = scenes.create("player");

    app.links.loadProgress(progress);

    assertThat(player.getChild("Chest").getParent().getName()).isEqualTo("Shelf");
    assertThat(player.getChild("Chest").getWorldTranslation()).isEqualTo(new Vector3f(10, 1, 0));
    assertThat(app.links.saveProgress()).isEqualTo(progress);
  }

  @Test
  void whatWasTakenOffItsParentOutlivesThat() {
    scenes.move(dungeon.getChild("Chest"), dungeon);
    scenes.destroy(dungeon.getChild("Shelf"));

    for (int run = 0; run < 2; run++) {
      saveProgressAndRestart();
      assertThat(dungeon.getChild("Shelf")).isNull();
      assertThat(dungeon.getChild("Chest").getWorldTranslation()).isEqualTo(new Vector3f(10, 1, 0));
    }
  }

  @ParameterizedTest
  @CsvSource({"Chest, Torch", "Torch, Chest", "Chest, Lever", "Torch, Lever"})
  void whatIsPutBelowAnotherSpatialComesBackThere(String name, String parent) {
    Node root = app.getRootNode();
    scenes.move(root.getChild(name), (Node) root.getChild(parent));
    root.getChild(name).setLocalTranslation(THERE);

    for (int run = 0; run < 2; run++) {
      saveProgressAndRestart();
      Spatial again = app.getRootNode().getChild(name);
      assertThat(again.getParent().getName()).isEqualTo(parent);
      assertThat(again.getLocalTranslation()).isEqualTo(THERE);
    }
  }

  @Test
  void aNewParentOutlastsAVisitAndBeingDisabled() {
    Spatial chest = dungeon.getChild("Chest");
    LinkAddress address = app.links.addressOf(chest);
    scenes.move(chest, (Node) dungeon.getChild("Torch"));
    scenes.unload(dungeon);
    app.links.visit(address, ChestControl.class, it -> it.gold++);
    scenes.setEnabled(app.load("dungeon").getChild("Chest"), false);

    saveProgressAndRestart();

    assertThat(dungeon.getChild("Chest")).isNull();
    app.links.visit(address, Spatial.class, it -> scenes.setEnabled(it, true));
    assertThat(dungeon.getChild("Chest").getParent().getName()).isEqualTo("Torch");
  }

  @Test
  void whatIsPutBelowASpatialOfNoFileComesBackBelowTheRoot() {
    scenes.move(dungeon.getChild("Chest"), App.addNode(dungeon, "Cart"));

    saveProgressAndRestart();

    assertThat(dungeon.getChild("Chest").getParent()).isSameInstanceAs(dungeon);
  }

  @Test
  void aKeptTransformIsStoredOnlyOnceItDiffers() {
    String untouched = app.links.saveProgress();
    scenes.keepTransform(dungeon.getChild("Chest"));
    assertThat(app.links.saveProgress()).isEqualTo(untouched);

    Spatial pushed = dungeon.getChild("Chest").rotate(0, 1, 0).scale(2);
    pushed.setLocalTranslation(THERE);
    saveProgressAndRestart();
    saveProgressAndRestart();
    assertThat(dungeon.getChild("Chest").getLocalTransform()).isEqualTo(pushed.getLocalTransform());

    dungeon.getChild("Chest").setLocalTransform(new Transform(new Vector3f(0, 1, 0)));
    assertThat(app.links.saveProgress()).isEqualTo(untouched);
  }

  @Test
  void aKeptSpatialStandsWhereItWasPutInAnotherScene() {
    Spatial chest = dungeon.getChild("Chest");
    scenes.keepTransform(chest);
    lever.getSpatial().setLocalTranslation(0, 0, 100);
    scenes.move(chest, (Node) lever.getSpatial());
    chest.setLocalTranslation(THERE);

    saveProgressAndRestart();

    assertThat(hub.getChild("Chest").getWorldTranslation()).isEqualTo(THERE.add(0, 0, 100));
    assertThat(hub.getChild("Chest").getParent()).isSameInstanceAs(lever.getSpatial());
  }

  @Test
  void aDisabledSpatialComesBackDetachedAndLinksToWhatIsBelowItWait() {
    AlarmControl alarm = new AlarmControl();
    LinkAddress chest = app.links.addressOf(dungeon.getChild("Chest"));
    LinkAddress shelf = app.links.addressOf(dungeon.getChild("Shelf"));
    scenes.setEnabled(dungeon.getChild("Shelf"), false);

    saveProgressAndRestart();
    app.links.link(App.add(hub, "Alarm", alarm), "bell", chest);

    assertThat(dungeon.getChild("Shelf")).isNull();
    assertThat(alarm.bell).isNull();
    scenes.setEnabled(named(dungeon, "Shelf"), true);
    assertThat(app.links.find(shelf)).isSameInstanceAs(dungeon.getChild("Shelf"));
    assertThat(alarm.bell).isSameInstanceAs(dungeon.getChild("Chest"));
  }

  @Test
  void aVisitChangesAnObjectOfAnAbsentSceneAndShowsNothing() {
    LinkAddress chest = app.links.addressOf(dungeon.getChild("Chest"));
    scenes.unload(dungeon);

    for (int visit = 0; visit < 2; visit++) {
      app.links.visit(
          chest,
          ChestControl.class,
          it -> {
            assertThat(it.getSpatial().hasAncestor(app.getRootNode())).isFalse();
            scenes.keepTransform(it.getSpatial());
            it.getSpatial().move(1, 0, 0);
            it.gold++;
          });
    }

    dungeon = app.load("dungeon");
    assertThat(chestIn(dungeon).gold).isEqualTo(2);
    assertThat(dungeon.getChild("Chest").getWorldTranslation()).isEqualTo(new Vector3f(12, 1, 0));
  }

  @Test
  void aTorchTakesItsLightAlong() {
    scenes.move(dungeon.getChild("Torch"), hub);

    for (int run = 0; run < 2; run++) {
      assertThat(dungeon.getLocalLightList()).isEmpty();
      assertThat(hub.getLocalLightList())
          .containsExactly(hub.getChild("Torch").getControl(LightControl.class).getLight());
      saveProgressAndRestart();
    }
  }

  @Test
  void aDisabledTorchIsDarkAndIsSavedWithItsLight() throws IOException {
    String before = bytesOf("dungeon");
    Spatial torch = dungeon.getChild("Torch");

    scenes.setEnabled(torch, false);
    app.save(dungeon);
    assertThat(dungeon.getLocalLightList()).isEmpty();
    assertThat(bytesOf("dungeon")).isEqualTo(before);

    scenes.setEnabled(torch, true);
    assertThat(dungeon.getLocalLightList())
        .containsExactly(torch.getControl(LightControl.class).getLight());
  }

  @Test
  void aCopyOfATorchHasALightOfItsOwn() {
    Spatial copy = scenes.copy(dungeon.getChild("Torch"), hub);

    assertThat(hub.getLocalLightList())
        .containsExactly(copy.getControl(LightControl.class).getLight());
    assertThat(dungeon.getLocalLightList()).containsNoneIn(hub.getLocalLightList());
  }

  private void saveProgressAndRestart() {
    restartWithProgress(app.links.saveProgress());
  }

  private void restartWithProgress(String progress) {
    restart();
    if (!progress.isEmpty()) {
      app.links.loadProgress(progress);
    }
    hub = app.load("hub");
    dungeon = app.load("dungeon");
    lever = hub.getChild("Lever") == null ? null : leverOf(hub);
  }

  private List<Float> placesOfRats() {
    return dungeon.descendantMatches("Rat").stream()
        .map(rat -> rat.getLocalTranslation().x)
        .toList();
  }

  private static ChestControl chestIn(Node scene) {
    return scene.getChild("Chest").getControl(ChestControl.class);
  }
}
