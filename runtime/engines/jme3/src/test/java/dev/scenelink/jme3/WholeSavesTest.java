package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;

import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.control.RigidBodyControl;
import com.jme3.bullet.joints.Point2PointJoint;
import com.jme3.export.JmeExporter;
import com.jme3.export.Savable;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import dev.scenelink.annotations.CrossSceneReference;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A save writes everything or is refused, whatever the engine's exporter would let pass. */
class WholeSavesTest extends HubAndDungeon {
  static class PaintControl extends IdleControl {
    @CrossSceneReference Savable value;
    boolean writes;

    @Override
    public void write(JmeExporter exporter) throws IOException {
      super.write(exporter);
      exporter.getCapsule(this).write(writes ? value : null, "value", null);
    }
  }

  @Test
  void aLinkFieldThatHoldsAnotherScenesMaterialOrJointIsRefused() {
    Joint hinge = new Joint("Hinge");
    dungeon.addControl(new SkinningControl(new Armature(new Joint[] {hinge})));
    PaintControl paint = App.add(hub, "Paint", new PaintControl());

    for (Savable foreign : List.of(addBox(dungeon).getMaterial(), hinge)) {
      for (boolean writes : List.of(false, true)) {
        paint.value = foreign;
        paint.writes = writes;
        assertThat(refusal(() -> app.save(hub)))
            .containsMatch("value of Paint .* of scene \"dungeon\".* Link to the spatial");
      }
    }
  }

  @Test
  void aLinkFieldMayHoldItsOwnScenesMaterialIfItIsWritten() throws IOException {
    PaintControl paint = App.add(hub, "Paint", new PaintControl());
    paint.value = addBox(hub).getMaterial();
    addBox(dungeon).setMaterial((Material) paint.value);
    assertThat(refusal(() -> app.save(hub))).contains("would be lost");

    paint.writes = true;
    assertThat(app.save(hub)).isEmpty();
  }

  @Test
  void aFileOfAnotherFormatIsNotReplaced() throws IOException {
    Path export = Files.writeString(folder.resolve("zone.GLB"), "glTF and more");
    Path model = Files.writeString(folder.resolve("zone.model"), "a format of the game's own");

    for (Path file : List.of(export, model, folder.resolve("new.gltf"))) {
      assertThat(refusal(() -> scenes.save(hub, file))).contains("ends in .j3o");
    }

    assertThat(Files.readString(export)).isEqualTo("glTF and more");
    scenes.save(hub, folder.resolve("slot1.sav"));
    scenes.save(hub, folder.resolve("slot1.sav"));
  }

  @Test
  void aRelinkedSceneGoesToAStreamOrTheGamesOwnExporter() throws IOException {
    linkAndSave();
    lever.door = App.add(dungeon, "Hatch", new DoorControl());
    ByteArrayOutputStream stream = new ByteArrayOutputStream();

    assertThat(scenes.save(hub, stream)).containsExactly(dungeon);
    Files.write(app.fileOf("streamed"), stream.toByteArray());
    scenes.save(
        List.of(hub, dungeon),
        (scene, guard) -> new BinaryExporter().save(scene, app.fileOf(scene.getName()).toFile()));

    assertThat(bytesOf("hub")).doesNotContain("Hatch");
    for (String file : List.of("streamed", "hub")) {
      restart();
      assertThat(app.load("dungeon").getChild("Hatch").getControl(DoorControl.class))
          .isSameInstanceAs(leverOf(app.load(file)).door);
    }
  }

  @Test
  void theGamesOwnExporterIsNotCalledForASceneThatWouldBeCopiedInto() {
    lever.plain = gate;

    assertThat(refusal(() -> scenes.save(List.of(hub), (scene, guard) -> hub.setName("called"))))
        .contains("would be copied");
    assertThat(hub.getName()).isEqualTo("hub");
  }

  @Test
  void userDataThatTheFormatCannotHoldIsRefused() throws IOException {
    App.addNode(hub, "First").setUserData("tags", List.of("x"));
    Node second = App.addNode(hub, "Second");

    second.setUserData("flags", List.of(true));
    assertThat(refusal(() -> app.save(hub)))
        .containsMatch("user_data of Second .* boolean where another has String");
    second.setUserData("flags", Collections.nCopies(200, "y"));
    assertThat(refusal(() -> app.save(hub))).containsMatch("user_data of Second .* too long");

    List<Object> fits = List.of(false, 7, List.of(true));
    second.setUserData("flags", fits);
    app.save(hub);
    assertThat(plainRead("hub").getChild("Second").<Object>getUserData("flags")).isEqualTo(fits);
  }

  @Test
  void aPhysicsJointBetweenScenesGetsAdviceThatWorks() throws IOException {
    RigidBodyControl body = App.add(hub, "Flap", newBody());
    RigidBodyControl post = App.add(dungeon, "Post", newBody());
    Point2PointJoint joint = new Point2PointJoint(body, post, Vector3f.ZERO, Vector3f.ZERO);
    assertThat(refusal(() -> app.save(hub)))
        .containsMatch("Flap .* at Post .* inside a .*Point2PointJoint.* a control of your own");
    joint.destroy();

    PhysicsSpace space = new PhysicsSpace();
    space.add(body);
    space.add(post);
    HingeControl hinge = new HingeControl();
    hub.getChild("Flap").addControl(hinge);
    hinge.setPost(post);
    app.save(hub, dungeon);
    assertThat(space.getJointList()).hasSize(1);

    restart();
    body = app.load("hub").getChild("Flap").getControl(RigidBodyControl.class);
    assertThat(body.getJoints()).isEmpty();
    post = app.load("dungeon").getChild("Post").getControl(RigidBodyControl.class);
    assertThat(body.getJoints().get(0).getBodyB()).isSameInstanceAs(post);
  }

  @Test
  void aPullIsSeenInTheSourceOfAnAssetAndAnOlderSaveSlotIsReplaced() throws IOException {
    saveAndRestart();
    Path source = Files.createDirectories(folder.resolve("src")).resolve("hub.j3o");
    Path slot = Files.createDirectories(folder.resolve("slot")).resolve("hub.j3o");
    Files.setLastModifiedTime(Files.writeString(slot, "older"), FileTime.fromMillis(0));
    Node hub = app.load("hub");
    Files.writeString(source, "pulled");
    Files.setLastModifiedTime(source, FileTime.fromMillis(System.currentTimeMillis() + 5000));

    scenes.save(hub, slot);
    scenes.save(hub, source);

    assertThat(Files.readAllBytes(slot)).isEqualTo(Files.readAllBytes(app.fileOf("hub")));
    assertThat(Files.readString(source)).isEqualTo("pulled");
  }

  @Test
  void anUntouchedSceneThatPlainJmeWroteLeavesANewerFileAlone() throws IOException {
    addBox(hub);
    app.run(1);
    plainWrite(hub, "hub");
    restart();
    Node hub = app.load("hub");
    Files.writeString(app.fileOf("hub"), "pulled");

    app.save(hub);

    assertThat(bytesOf("hub")).isEqualTo("pulled");
  }

  private Geometry addBox(Node scene) {
    Geometry box = new Geometry("Box", new Box(1, 1, 1));
    box.setMaterial(new Material(app.getAssetManager(), "Common/MatDefs/Misc/Unshaded.j3md"));
    scene.attachChild(box);
    return box;
  }

  private static RigidBodyControl newBody() {
    return new RigidBodyControl(new SphereCollisionShape(1), 1);
  }
}
