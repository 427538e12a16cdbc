package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.export.Savable;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.export.binary.BinaryImporter;
import com.jme3.scene.CameraNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.LightControl;
import com.jme3.system.JmeSystem;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkProblem;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** What is in a file. Games have shipped with these, so the frozen ones never change. */
class StoredFormTest extends HubAndDungeon {
  @Test
  void theFrozenFilesStillLink() {
    assumeTheEngineReadsTheFrozenFiles();
    restart();
    Node stage = scenes.load("frozen/stage.j3o");
    Node props = scenes.load("frozen/props.j3o");

    Spatial cart = props.getChild("Cart");
    assertThat(leverOf(stage).door).isSameInstanceAs(gateOf(props));
    assertThat(leverOf(stage).doors).containsExactly(null, gateOf(props)).inOrder();
    assertThat(stage.getChild("Torch").getControl(LightControl.class).getLight())
        .isSameInstanceAs(cart.getLocalLightList().get(0));
    assertThat(((CameraNode) stage.getChild("Dolly")).getCamera())
        .isSameInstanceAs(app.getCamera());
    assertThat(stage.<MotionEvent>getUserData("ride").getSpatial()).isSameInstanceAs(cart);
  }

  @Test
  void todaysRecordsAreThoseOfTheFrozenFiles() throws IOException {
    assumeTheEngineReadsTheFrozenFiles();
    saveStageAndProps();

    for (String id : List.of("stage", "props")) {
      assertThat(recordsIn(plainRead(id)))
          .isEqualTo(recordsIn(scenes.read("frozen/" + id + ".j3o")));
    }
    assertThat(recordsIn(plainRead("stage")) + recordsIn(plainRead("props")))
        .isEqualTo(
            """
            stage ride = MotionEvent
            stage scenelink.object.0 = MotionEvent
            stage scenelink.record.0 = scenelink1 - jme3.MotionEvent:spatial,props,647baeab98a8923c438539511e5c7042
            stage scenelink.scene = stage
            Lever scenelink.object.0 = LeverControl
            Lever scenelink.record.0 = scenelink1 - door,props,c803c3c95a295e1678b999860c4668f8 doors[1],props,c803c3c95a295e1678b999860c4668f8
            Torch scenelink.object.0 = LightControl
            Torch scenelink.record.0 = scenelink1 - jme3.LightControl:light,props,8a6d1231dea13f040b05c4caa3d23f75
            Dolly scenelink.object.0 = CameraControl
            Dolly scenelink.record.0 = scenelink1 - jme3.CameraControl:camera,jme3.application,6a6d65332e6170700000000000000001
            props scenelink.scene = props
            Cart scenelink.object.0 = PointLight
            Cart scenelink.record = scenelink1 647baeab98a8923c438539511e5c7042
            Cart scenelink.record.0 = scenelink1 8a6d1231dea13f040b05c4caa3d23f75
            Gate scenelink.object.0 = DoorControl
            Gate scenelink.record.0 = scenelink1 c803c3c95a295e1678b999860c4668f8
            """);
  }

  @Test
  void aFileOpensInAProgramThatHasOnlyTheEngine() throws Exception {
    Node stage = saveStageAndProps();
    scenes.destroy(stage.getChild("Lever"));
    app.save(stage);
    URL engine = Node.class.getProtectionDomain().getCodeSource().getLocation();

    try (URLClassLoader bare =
        new URLClassLoader(new URL[] {engine}, ClassLoader.getPlatformClassLoader())) {
      assertThrows(ClassNotFoundException.class, () -> bare.loadClass(LinkId.class.getName()));
      Object importer =
          bare.loadClass(BinaryImporter.class.getName()).getConstructor().newInstance();
      Object root =
          importer
              .getClass()
              .getMethod("load", File.class)
              .invoke(importer, app.fileOf("stage").toFile());
      Object exporter =
          bare.loadClass(BinaryExporter.class.getName()).getConstructor().newInstance();
      exporter
          .getClass()
          .getMethod("save", bare.loadClass(Savable.class.getName()), File.class)
          .invoke(exporter, root, app.fileOf("resaved").toFile());
    }

    assertThat(bytesOf("stage")).doesNotContain("dev.scenelink");
    restart();
    LightControl torch = app.load("resaved").getChild("Torch").getControl(LightControl.class);
    assertThat(app.load("props").getChild("Cart").getLocalLightList().get(0))
        .isSameInstanceAs(torch.getLight());
  }

  @Test
  void anEditorThatRemovesAndRenamesObjectsHandsNoRecordToAStranger() throws IOException {
    DoorControl second = new DoorControl();
    gate.getSpatial().addControl(second);
    lever.doors.addAll(List.of(gate, second));
    saveAndRestart();
    Node edited = plainRead("dungeon");
    edited.getChild("Gate").removeControl(DoorControl.class);
    App.addNode(edited, "Wall").attachChild(edited.getChild("Gate"));
    edited.getChild("Gate").setName("Portcullis");
    plainWrite(edited, "dungeon");

    second = app.load("dungeon").getChild("Portcullis").getControl(DoorControl.class);

    assertThat(leverOf(app.load("hub")).doors).containsExactly(null, second).inOrder();
    assertThat(takeProblems()).containsExactly(LinkProblem.Cause.TARGET_MISSING);
  }

  @Test
  void aTargetThatAnEditorDuplicatedIsRefusedNamingBoth() throws IOException {
    linkAndSave();
    restart();
    Node edited = plainRead("dungeon");
    App.addNode(edited, "Wall").attachChild(edited.getChild("Gate").clone());
    plainWrite(edited, "dungeon");

    assertThat(refusal(() -> app.load("dungeon"))).containsMatch("Gate .* Wall/Gate");
    assertThat(app.getRootNode().getChildren()).isEmpty();
  }

  @Test
  void aDamagedOrNewerRecordIsRefusedNamingItsSpatial() throws IOException {
    linkAndSave();
    restart();
    Node edited = plainRead("hub");
    Spatial lever = edited.getChild("Lever");

    lever.setUserData("scenelink.record.0", "scenelink2 -");
    assertThat(refusal(() -> scenes.load(edited))).containsMatch("\"hub\".* Lever.* version 2");
    lever.setUserData("scenelink.record.0", 7);
    assertThat(refusal(() -> scenes.load(edited))).containsMatch("Lever.* is damaged");
    lever.setUserData("scenelink.object.0", null);
    assertThat(refusal(() -> scenes.load(edited)))
        .containsMatch("Lever.* lacks scenelink.object.0");
    assertThat(scenes.loaded()).isEmpty();
  }

  private Node saveStageAndProps() throws IOException {
    restart();
    scenes.useDerivedIds();
    Node stage = scenes.create("stage");
    Node props = scenes.create("props");
    Node cart = App.addNode(props, "Cart");
    LeverControl lever = App.add(stage, "Lever", new LeverControl());
    lever.door = App.add(props, "Gate", new DoorControl());
    lever.doors.addAll(Arrays.asList(null, lever.door));
    App.add(stage, "Torch", new LightControl(addLamp(cart)));
    stage.attachChild(new CameraNode("Dolly", app.getCamera()));
    stage.setUserData("ride", new MotionEvent(cart, null));
    app.save(stage, props);
    return stage;
  }

  private static String recordsIn(Node scene) {
    StringBuilder text = new StringBuilder();
    scene.depthFirstTraversal(
        spatial -> {
          for (String key : new TreeSet<>(spatial.getUserDataKeys())) {
            Object value = spatial.getUserData(key);
            text.append(spatial.getName()).append(' ').append(key).append(" = ");
            text.append(value instanceof String ? value : value.getClass().getSimpleName())
                .append('\n');
          }
        },
        Spatial.DFSMode.PRE_ORDER);
    return text.toString();
  }

  private static void assumeTheEngineReadsTheFrozenFiles() {
    assumeTrue(
        !JmeSystem.getFullName().contains(" 3.6."),
        "jMonkeyEngine 3.6 opens no file that 3.9 wrote.");
  }
}
