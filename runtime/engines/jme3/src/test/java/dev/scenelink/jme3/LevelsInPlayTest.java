package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.control.RigidBodyControl;
import com.jme3.light.PointLight;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.LightControl;
import com.jme3.system.JmeSystem;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What play does to the nodes of glTF levels. */
final class LevelsInPlayTest extends HubAndDungeon {
  private static final Vector3f THERE = new Vector3f(4, 0, 2.5f);

  private Levels levels;
  private Level hall;
  private Level crypt;

  @BeforeEach
  void draw() throws IOException {
    assumeFalse(JmeSystem.getFullName().contains(" 3.6."), "See OldEngineLevelsTest.");
    Jme3LevelsTest.export(folder, "hall", "[0]", "{'name': 'Pillar'}");
    Jme3LevelsTest.export(
        folder,
        "crypt",
        "[0, 2, 3]",
        "{'name': 'Chest', 'translation': [10, 0, 0], 'mesh': 0, 'children': [1]}",
        "{'name': 'Key', 'translation': [0, 1, 0], 'mesh': 0}",
        "{'name': 'Torch'}",
        "{'name': 'Sun', 'extensions': {'KHR_lights_punctual': {'light': 0}}}");
    open();
    loadBoth();
  }

  @Test
  void whatWasDetachedBeforeASaveStaysGone() {
    node(crypt, "Key").removeFromParent();

    saveProgressAndRestart();

    assertThat(node(crypt, "Key")).isNull();
    assertThat(root(crypt).descendantMatches(Geometry.class)).hasSize(1);
  }

  @Test
  void aHookThatShowsAnExplosionDoesNotBringBackWhatIsBeingDestroyed() {
    Spatial chest = node(crypt, "Chest");
    List<Object> entered = new ArrayList<>();
    levels.onSpawn(entered::add);
    levels.onDespawn(
        object -> {
          if (object == chest) {
            root(crypt).attachChild(new Node("Explosion"));
            entered.addAll(crypt.all(Spatial.class));
          }
        });

    levels.destroy(chest);

    assertThat(entered).contains(node(crypt, "Explosion"));
    assertThat(entered).doesNotContain(chest);
    assertThat(node(crypt, "Key")).isNull();
  }

  @Test
  void whatThePlayerCarriesComesBackAndOutlivesItsParent() {
    scenes.move(node(crypt, "Key"), scenes.create("player"));
    levels.destroy(node(crypt, "Chest"));

    saveProgressAndRestart();
    Node player = scenes.create("player");

    assertThat(root(crypt).descendantMatches(Geometry.class)).isEmpty();
    assertThat(player.getChild("Key").getWorldTranslation()).isEqualTo(new Vector3f(10, 1, 0));
    assertThat(player.descendantMatches(Geometry.class)).hasSize(1);
  }

  @Test
  void levelsMovesANodeWithAllThatIsBelowItAndLeavesItWhereItStands() {
    root(hall).setLocalTranslation(0, 0, 50);

    levels.move(node(crypt, "Chest"), hall);
    assertThat(node(hall, "Key").getWorldTranslation()).isEqualTo(new Vector3f(10, 1, 0));

    saveProgressAndRestart();
    assertThat(node(hall, "Key").getParent()).isSameInstanceAs(node(hall, "Chest"));
    assertThat(root(crypt).descendantMatches(Geometry.class)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Torch", "Sun"})
  void aLightFollowsItsNodeToAnotherSceneAndDiesWithIt(String name) {
    scenes.move(node(crypt, name), root(hall));

    for (int run = 0; run < 2; run++) {
      assertThat(root(crypt).getLocalLightList()).hasSize(1);
      levels.unload(crypt);
      assertThat(root(hall).getLocalLightList())
          .containsExactly(node(hall, name).getControl(LightControl.class).getLight());
      saveProgressAndRestart();
    }
    levels.destroy(node(hall, name));
    assertThat(root(hall).getLocalLightList()).isEmpty();
  }

  @Test
  void anExportedLightAnswersToItsIdAsALightOfTheRoot() {
    LinkId ofRoot = app.links.addressOf(root(crypt)).id();
    AlarmControl alarm = App.add(scenes.create("yard"), "Alarm", new AlarmControl());

    app.links.link(
        alarm,
        "lamp",
        LinkAddress.of("crypt.gltf", LinkId.derive(ofRoot.toString(), "PointLight1")));

    assertThat(alarm.lamp).isSameInstanceAs(crypt.get("Sun", LightControl.class).getLight());
  }

  @Test
  void whatTheGameAddsOrSpawnsStandsInItsOwnPlace() {
    Node crate = new Node("Crate");
    crate.setLocalTranslation(THERE);

    hall.add(crate);
    hall.spawn("Chest", 1, 2, 3, ChestControl.class);
    assertThat(node(hall, "Crate").getLocalTranslation()).isEqualTo(THERE);

    saveProgressAndRestart();
    assertThat(hall.all(ChestControl.class).get(0).getSpatial().getWorldTranslation())
        .isEqualTo(new Vector3f(1, 2, 3));
  }

  @Test
  void aControlGetsItsPropertiesWhetherItsClassOrASpawnerMakesIt() throws IOException {
    Jme3LevelsTest.export(
        folder,
        "vault",
        "[0, 1]",
        "{'name': 'Chest', 'extras': {'weight': 3}}",
        "{'name': 'Coffer', 'extras': {'weight': 4}}");

    Level vault = levels.load("vault.gltf");

    assertThat(node(vault, "Chest").getControl(ChestControl.class).weight).isEqualTo(3);
    assertThat(node(vault, "Coffer").getControl(ChestControl.class).weight).isEqualTo(4);
  }

  @Test
  void noBodyOutlivesItsNodeOrItsLevel() {
    PhysicsSpace space = new PhysicsSpace();
    levels.unload(crypt);
    levels.spawnOthers(object -> new RigidBodyControl(new SphereCollisionShape(1), 0));
    levels.onSpawn(
        object -> {
          if (object instanceof RigidBodyControl body) {
            space.add(body);
          }
        });
    levels.onDespawn(
        object -> {
          if (object instanceof RigidBodyControl body) {
            space.remove(body);
          }
        });

    crypt = levels.load("crypt.gltf");
    assertThat(space.getRigidBodyList()).hasSize(2);
    scenes.destroy(node(crypt, "Chest"));
    assertThat(space.getRigidBodyList()).hasSize(1);
    levels.unload(crypt);
    assertThat(space.getRigidBodyList()).isEmpty();
  }

  @Test
  void aPushedChestStaysWhereItWasPushed() {
    String untouched = app.links.saveProgress();
    levels.reload(crypt);
    assertThat(app.links.saveProgress()).isEqualTo(untouched);
    node(levels.get("crypt.gltf"), "Chest").setLocalTranslation(THERE);

    saveProgressAndRestart();

    assertThat(node(crypt, "Key").getWorldTranslation()).isEqualTo(THERE.add(0, 1, 0));
  }

  @Test
  void aDisabledNodeComesBackDetachedAndDark() {
    levels.setEnabled(node(crypt, "Torch"), false);

    saveProgressAndRestart();
    assertThat(node(crypt, "Torch")).isNull();
    assertThat(root(crypt).getLocalLightList()).hasSize(1);

    levels.setEnabled(named(root(crypt), "Torch"), true);
    assertThat(root(crypt).getLocalLightList())
        .contains(node(crypt, "Torch").getControl(LightControl.class).getLight());
  }

  @Test
  void eachVisitGetsAFreshCloneOfOneNodeOfAModelThatIsReadOnce() throws IOException {
    LinkAddress chest = app.links.addressOf(node(crypt, "Chest"));
    levels.unload(crypt);
    List<Node> visited = new ArrayList<>();

    for (int visit = 0; visit < 2; visit++) {
      app.links.visit(
          chest,
          ChestControl.class,
          it -> {
            visited.add((Node) it.getSpatial());
            assertThat(it.getSpatial().hasAncestor(app.getRootNode())).isFalse();
            it.gold++;
          });
    }

    assertThat(visited).containsNoDuplicates();
    assertThat(visited.get(1).getChild("Key")).isNull();
    assertThat(meshOf(visited.get(1))).isSameInstanceAs(meshOf(visited.get(0)));
    assertThat(levels.load("crypt.gltf").get("Chest", ChestControl.class).gold).isEqualTo(2);
  }

  @Test
  void theManagerCanBeClosedBetweenTheDetachingOfTheStateAndItsCleanup() {
    app.run(1);
    app.getStateManager().detach(scenes);

    app.links.close();
    app.run(1);

    assertThat(app.getRootNode().getChildren()).isEmpty();
  }

  private void open() {
    levels = Jme3Levels.of(scenes);
    levels.spawn("Torch", object -> new PointLight());
    levels.spawn(
        "Chest",
        Jme3Levels.withSpatial(
            (object, node) -> {
              scenes.keepTransform(node);
              return new ChestControl();
            }));
  }

  private void loadBoth() {
    hall = levels.load("hall.gltf");
    crypt = levels.load("crypt.gltf");
  }

  private void saveProgressAndRestart() {
    String progress = app.links.saveProgress();
    restart();
    open();
    app.links.loadProgress(progress);
    loadBoth();
  }

  private static Node root(Level level) {
    return level.scene(Node.class);
  }

  private static Spatial node(Level level, String name) {
    return root(level).getChild(name);
  }

  private static Mesh meshOf(Node node) {
    return node.descendantMatches(Geometry.class).get(0).getMesh();
  }
}
