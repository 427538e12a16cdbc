package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;

import com.jme3.anim.AnimClip;
import com.jme3.anim.AnimComposer;
import com.jme3.anim.AnimTrack;
import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.TransformTrack;
import com.jme3.animation.Bone;
import com.jme3.animation.Skeleton;
import com.jme3.animation.SkeletonControl;
import com.jme3.collision.CollisionResults;
import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.export.binary.BinaryImporter;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Sphere;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An unchanged scene gives the same bytes, whatever the engine has done with it meanwhile. */
@SuppressWarnings("deprecation") // Games still have models with the older skeletons.
class StableSavesTest extends HubAndDungeon {
  private String saved;

  @BeforeEach
  void furnishAndSave() throws IOException {
    Node statue = addSkinned("Statue");
    Joint[] joints = {new Joint("Hips"), new Joint("Left"), new Joint("Right"), new Joint("Spine")};
    Arrays.stream(joints).skip(1).forEach(joints[0]::addChild);
    Armature armature = new Armature(joints);
    armature.saveBindPose();
    armature.saveInitialPose();
    AnimComposer composer = new AnimComposer();
    for (String name : List.of("Aa", "BB", "wave")) {
      AnimClip clip = new AnimClip(name);
      Vector3f[] places = {new Vector3f(), new Vector3f(0, 1, 0)};
      clip.setTracks(
          new AnimTrack<?>[] {
            new TransformTrack(joints[1], new float[] {0, 1}, places, null, null)
          });
      composer.addAnimClip(clip);
    }
    statue.addControl(composer);
    statue.addControl(new SkinningControl(armature));

    Bone[] bones = {new Bone("Hips"), new Bone("Left"), new Bone("Right")};
    Arrays.stream(bones).skip(1).forEach(bones[0]::addChild);
    addSkinned("Relic").addControl(new SkeletonControl(new Skeleton(bones)));

    Map<String, Object> loot = new LinkedHashMap<>();
    List.of("sword", "BB", "Aa", "axe").forEach(item -> loot.put(item, item.length()));
    statue.setUserData("loot", loot);
    statue.setUserData("BB", 1);
    statue.setUserData("Aa", 2);
    ParticleEmitter smoke = new ParticleEmitter("Smoke", ParticleMesh.Type.Triangle, 10);
    smoke.setMaterial(new Material(app.getAssetManager(), "Common/MatDefs/Misc/Particle.j3md"));
    hub.attachChild(smoke);
    hub.setUserData("view", app.getCamera().clone());
    hub.addLight(new DirectionalLight());
    linkAndSave();
    saved = bytesOf("hub");
  }

  @Test
  void afterEachLoad() throws IOException {
    for (int i = 0; i < 2; i++) {
      restart();
      app.save(app.load("hub"));
      assertThat(bytesOf("hub")).isEqualTo(saved);
    }
  }

  @Test
  void afterFramesAndARayCast() throws IOException {
    app.getCamera().setLocation(new Vector3f(0, 0, 20));
    app.run(3);
    assertThat(hitsOfARay(hub)).isGreaterThan(0);

    app.save(hub);

    assertThat(bytesOf("hub")).isEqualTo(saved);
  }

  @Test
  void thePlainEngineGetsBackBoundsCollisionsAndTheOrderOfJoints() throws IOException {
    app.save(hub);
    var importer = new BinaryImporter();
    importer.setAssetManager(app.getAssetManager());

    Node read = (Node) importer.load(app.fileOf("hub").toFile());

    assertThat(read.getChild("Statue").getWorldBound().getVolume())
        .isEqualTo(hub.getChild("Statue").getWorldBound().getVolume());
    assertThat(hitsOfARay(read)).isEqualTo(hitsOfARay(hub));
    Joint hips =
        read.getChild("Statue").getControl(SkinningControl.class).getArmature().getJoint(0);
    assertThat(hips.getChildren().stream().map(Joint::getName).toList())
        .containsExactly("Left", "Right", "Spine")
        .inOrder();
    assertThat(read.getChild("Statue").getLocalMatParamOverrides()).hasSize(2);
  }

  private static int hitsOfARay(Node scene) {
    return scene.collideWith(
        new Ray(new Vector3f(0.1f, 0.2f, 9), new Vector3f(0, 0, -1)), new CollisionResults());
  }

  private Node addSkinned(String name) {
    Mesh mesh = new Sphere(8, 8, 1);
    int vertices = mesh.getVertexCount();
    float[] weights = new float[vertices * 4];
    for (int i = 0; i < vertices; i++) {
      weights[i * 4] = 1;
    }
    mesh.setBuffer(VertexBuffer.Type.BoneIndex, 4, new byte[vertices * 4]);
    mesh.setBuffer(VertexBuffer.Type.BoneWeight, 4, weights);
    mesh.setBuffer(VertexBuffer.Type.Color, 4, weights);
    mesh.setMaxNumWeights(1);
    mesh.generateBindPose();
    Material material = new Material(app.getAssetManager(), "Common/MatDefs/Light/Lighting.j3md");
    material.setColor("Diffuse", ColorRGBA.Red);
    material.setColor("Ambient", ColorRGBA.Red);
    material.setBoolean("UseMaterialColors", true);
    Geometry skin = new Geometry("Skin", mesh);
    skin.setMaterial(material);
    Node node = App.addNode(hub, name);
    node.attachChild(skin);
    return node;
  }
}
