package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.jme3.asset.ModelKey;
import com.jme3.export.Savable;
import com.jme3.input.ChaseCamera;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Sphere;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SavingTest extends HubAndDungeon {
  @Test
  void linksToSpatialsAndLightsNeedNothingButTheAnnotation() throws IOException {
    AlarmControl alarm = App.add(hub, "Alarm", new AlarmControl());
    alarm.bell = App.addNode(dungeon, "Bell");
    addLamp(alarm.bell);
    alarm.lamp = addLamp(alarm.bell);
    saveAndRestart();

    alarm = app.load("hub").getChild("Alarm").getControl(AlarmControl.class);
    Node dungeon = app.load("dungeon");
    assertThat(alarm.bell).isSameInstanceAs(dungeon.getChild("Bell"));
    assertThat(alarm.lamp).isSameInstanceAs(alarm.bell.getLocalLightList().get(1));

    scenes.unload(dungeon);
    assertThat(alarm.bell).isNull();
    assertThat(alarm.lamp).isNull();
  }

  @Test
  void theSizeOfAFileDoesNotDependOnTheSceneThatItLinksInto() throws IOException {
    linkAndSave();
    String small = bytesOf("hub");
    ((Node) gate.getSpatial()).attachChild(new Geometry("Ornament", new Sphere(64, 64, 1)));

    app.save(hub, dungeon);

    assertThat(bytesOf("dungeon").length()).isGreaterThan(100_000);
    assertThat(bytesOf("hub")).isEqualTo(small);
  }

  @Test
  void aReferenceWithinTheSceneThatItsControlDoesNotWriteIsRefused() {
    App.add(hub, "Alarm", new AlarmControl()).bell = App.addNode(hub, "Bell");

    assertThat(refusal(() -> app.save(hub)))
        .matches(
            "Scene \"hub\" was not saved. bell of Alarm .* at Bell in the same scene.*write.*");
    assertThat(Files.exists(app.fileOf("hub"))).isFalse();
  }

  @Test
  void anUnannotatedSpatialOrLightOfAnotherSceneIsRefused() {
    for (Savable foreign : List.of(gate.getSpatial(), addLamp(dungeon), app.getCamera())) {
      lever.plain = foreign;
      assertThat(refusal(() -> app.save(hub))).containsMatch("plain of Lever .* would be copied");
    }
  }

  @Test
  void userDataThatPointsIntoAnotherSceneIsRefused() {
    lever.getSpatial().setUserData("opens", gate.getSpatial());

    assertThat(refusal(() -> app.save(hub))).containsMatch("user_data of Lever .* at Gate");
  }

  @Test
  void aReferenceToASpatialThatIsShownOutsideAllScenesIsRefused() {
    Node player = App.addNode(app.getRootNode(), "Player");
    lever.plain = player;
    assertThat(refusal(() -> app.save(hub)))
        .containsMatch("plain of Lever .* \"Player\", which no");

    lever.plain = null;
    App.add(hub, "Alarm", new AlarmControl()).bell = player;
    assertThat(refusal(() -> app.save(hub))).containsMatch("bell of Alarm .* \"Player\", which no");
  }

  @Test
  void aSpatialThatAControlKeepsToItselfIsSavedWithIt() throws IOException {
    lever.plain = new Node("Spark template");
    saveAndRestart();

    assertThat(((Node) leverOf(app.load("hub")).plain).getName()).isEqualTo("Spark template");
  }

  @Test
  void aLightThatTwoScenesShareIsRefused() {
    dungeon.addLight(addLamp(hub));

    assertThat(refusal(() -> app.save(hub, dungeon))).contains("is in scene \"hub\" too");
  }

  @Test
  void aSceneThatIsAttachedInsideAnotherStaysOutOfItsFile() throws IOException {
    App.addNode(hub, "Dock").attachChild(dungeon);
    linkAndSave();
    assertThat(plainRead("hub").getChild("Gate")).isNull();
    assertThat(hub.getChild("Gate")).isNotNull();

    scenes.unload(hub);
    assertThat(scenes.loaded()).isEmpty();
  }

  @Test
  void anAttachedSceneThatIsNotLoadedIsNeitherSwallowedNorDropped() {
    scenes.unload(dungeon);
    hub.attachChild(dungeon);

    assertThat(refusal(() -> app.save(hub))).containsMatch("\"dungeon\" is attached .* not loaded");
  }

  @Test
  void anAssetLinkNodeIsATargetAndWhatIsBelowItIsNot() throws IOException {
    plainWrite(new Node("Clapper"), "bell");
    AssetLinkNode bell = new AssetLinkNode("Bell", new ModelKey("bell.j3o"));
    bell.attachLinkedChildren(app.getAssetManager());
    dungeon.attachChild(bell);
    AlarmControl alarm = App.add(hub, "Alarm", new AlarmControl());
    alarm.bell = bell.getChild("Clapper");
    assertThat(refusal(() -> app.save(hub, dungeon))).contains("below an AssetLinkNode");

    alarm.bell = bell;
    saveAndRestart();

    app.load("dungeon");
    alarm = app.load("hub").getChild("Alarm").getControl(AlarmControl.class);
    assertThat(((Node) alarm.bell).getChild("Clapper")).isNotNull();
  }

  @Test
  void aSceneBelowAnAssetLinkNodeCanBeLoadedAsAnInstance() throws IOException {
    linkAndSave();
    AssetLinkNode annex = new AssetLinkNode("Annex", new ModelKey("hub.j3o"));
    annex.attachLinkedChildren(app.getAssetManager());
    dungeon.attachChild(annex);
    saveAndRestart();
    Node dungeon = app.load("dungeon");

    Node hub = scenes.load((Node) dungeon.getChild("hub"), new SceneInstance(List.of("hub")));
    app.save(dungeon);

    assertThat(leverOf(hub).door).isSameInstanceAs(gateOf(dungeon));
    assertThat(bytesOf("dungeon")).doesNotContain("Lever");
  }

  @Test
  void aRefusalLeavesAnAssetLinkNodeItsChildren() {
    AssetLinkNode model = new AssetLinkNode();
    App.addNode(model, "Mesh");
    model.setUserData("opens", gate);
    hub.attachChild(model);

    refusal(() -> app.save(hub));

    assertThat(model.getChild("Mesh")).isNotNull();
  }

  @Test
  void aControlThatThrowsLeavesTheFileAndTheFieldsAlone() throws IOException {
    linkAndSave();
    String before = bytesOf("hub");
    new ChaseCamera(app.getCamera(), hub);

    assertThrows(UnsupportedOperationException.class, () -> app.save(hub));

    assertThat(bytesOf("hub")).isEqualTo(before);
    assertThat(lever.door).isSameInstanceAs(gate);
    assertThat(folder.toFile().list()).asList().containsExactly("hub.j3o", "dungeon.j3o");
  }

  @Test
  void twoScenesCannotGoToOneFile() {
    Map<Node, Path> files =
        Map.of(hub, folder.resolve("a.j3o"), dungeon, folder.resolve("./a.j3o"));

    assertThat(refusal(() -> scenes.save(files))).contains("\"dungeon\" and \"hub\" both go to");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSaveKeepsPermissionsAndSymbolicLinks() throws IOException {
    Path real = folder.resolve("new folder/real.j3o");
    scenes.save(hub, real);
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
    Files.createSymbolicLink(app.fileOf("hub"), real);
    App.addNode(hub, "Porch");

    app.save(hub);

    assertThat(Files.readString(real, ISO_8859_1)).contains("Porch");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-rw----");
  }

  @Test
  void derivedIdsGiveTheSameBytesInEveryRun() throws IOException {
    Set<String> outputs = new HashSet<>();
    for (int run = 0; run < 2; run++) {
      build();
      scenes.useDerivedIds();
      App.add(hub, "Alarm", new AlarmControl()).lamp = addLamp(gate.getSpatial());
      linkAndSave();
      outputs.add(bytesOf("hub") + bytesOf("dungeon"));
    }
    assertThat(outputs).hasSize(1);
  }

  @Test
  void aSceneWhoseObjectGainedAnIdNeedsASave() throws IOException {
    app.links.link(lever, "door", gate);
    assertThat(scenes.needsSave(dungeon)).isTrue();

    app.save(dungeon);
    assertThat(scenes.needsSave(dungeon)).isFalse();
  }
}
