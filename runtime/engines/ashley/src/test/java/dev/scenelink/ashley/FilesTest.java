package dev.scenelink.ashley;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.scenelink.ashley.Components.Door;
import dev.scenelink.ashley.Components.EntityLever;
import dev.scenelink.ashley.Components.Lever;
import dev.scenelink.ashley.Components.Look;
import dev.scenelink.ashley.Components.Sprite;
import dev.scenelink.canonicalizer.SceneCanonicalizer;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.SceneFormatException;
import dev.scenelink.scenes.Scenes;
import dev.scenelink.scenes.Vec3;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class FilesTest {
  /** Games have files like this one. Never change it. */
  private static final FileHandle VERSION_1 = new FileHandle("src/test/resources/version1.scene");

  @TempDir Path folder;
  private Run run;
  private AshleyScene dungeon;
  private Door gate;

  @BeforeEach
  void makeTheDungeon() {
    run = new Run(new PooledEngine(), folder);
    dungeon = run.create("dungeon");
    gate = run.spawn(dungeon, "Gate", Door.class);
    run.scenes.setId(gate, LinkId.parse("5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f"));
  }

  @Test
  void writesVersionOneInCanonicalForm() throws IOException {
    run.scenes.useDerivedIds();
    AshleyScene hub = run.create("hub");
    Look look = run.spawn(hub, "Café lever", Look.class);
    look.size.set(2, 0.5f);
    look.position = new Vector3(1, -2, 3);
    look.tint.set(Color.RED);
    look.outline.add(new Vector2(0, 1));
    hub.get("Café lever").addAndReturn(new Lever()).door = gate;
    EntityLever rope = run.spawn(hub, "Rope", EntityLever.class);
    rope.door = hub.get("Café lever");
    rope.plain = hub.get("Rope");
    run.files.save(hub);

    assertThat(run.text("hub")).isEqualTo(VERSION_1.readString("UTF-8"));
    assertThat(SceneCanonicalizer.canonicalizeYaml(run.text("hub"))).isEqualTo(run.text("hub"));
  }

  @Test
  void readsVersionOneFromTheGamesAssetsAndSavesItElsewhereUnchanged() throws IOException {
    AshleyScene hub = run.files.load(new FileHandle("version1.scene", FileType.Classpath) {});

    Entity lever = hub.get("Café lever");
    Look look = lever.getComponent(Look.class);
    assertThat(look.size).isEqualTo(new Vector2(2, 0.5f));
    assertThat(look.position).isEqualTo(new Vector3(1, -2, 3));
    assertThat(look.tint).isEqualTo(Color.RED);
    assertThat(look.outline).containsExactly(new Vector2(0, 1));
    assertThat(lever.getComponent(Lever.class).door).isSameInstanceAs(gate);
    EntityLever rope = hub.get("Rope").getComponent(EntityLever.class);
    assertThat(rope.door).isSameInstanceAs(lever);
    assertThat(rope.plain).isSameInstanceAs(hub.get("Rope"));

    assertThat(assertThrows(LinkException.class, () -> run.files.save(hub)))
        .hasMessageThat()
        .contains("Call setFile");
    hub.setFile(run.file("saves/slot1"));
    run.files.save(hub);
    assertThat(run.text("saves/slot1")).isEqualTo(VERSION_1.readString("UTF-8"));
  }

  @Test
  void aNewIdNeedsASaveAndThenStays() throws IOException {
    run.files.save(dungeon);
    assertThat(run.scenes.needsSave(dungeon)).isFalse();

    LinkId id = run.scenes.idOf(dungeon.get("Gate"));
    assertThat(run.scenes.needsSave(dungeon)).isTrue();
    run.files.save(dungeon);

    Run next = new Run(new Engine(), folder);
    assertThat(next.scenes.idOf(next.load("dungeon").get("Gate"))).isEqualTo(id);
  }

  @Test
  void readsAFileAsWindowsSavesIt() throws IOException {
    AshleyScene hub = loadVersionOneWith("\n", "\r\n", "\uFEFF");

    assertThat(hub.get("Café lever").getComponent(Lever.class).door).isSameInstanceAs(gate);
  }

  @Test
  void anUnknownComponentAndItsLinkSurviveASaveAndAMove() throws IOException {
    AshleyScene hub = loadVersionOneWith("m_Script: lever", "m_Script: crank", "");
    String before = run.text("hub");
    run.files.save(hub);
    assertThat(run.text("hub")).isEqualTo(SceneCanonicalizer.canonicalizeYaml(before));

    AshleyScene tower = run.create("tower");
    tower.add("Crank", hub.get("Café lever"));
    run.files.save(hub);
    run.files.save(tower);

    assertThat(run.text("hub")).doesNotContain("crank");
    assertThat(run.text("tower")).contains("m_Script: crank");
    assertThat(run.text("tower")).contains("field: door, scene: dungeon");
  }

  @Test
  void aMalformedFileIsRefusedWithItsLineAndAddsNothing() {
    Exception refusal =
        assertThrows(SceneFormatException.class, () -> loadVersionOneWith("y: 0.5", "y: ten", ""));

    assertThat(refusal).hasMessageThat().containsMatch("hub.scene:\\d+: ");
    assertThat(run.engine.getEntities().size()).isEqualTo(1);
    assertThat(assertThrows(IOException.class, () -> run.load("nowhere")))
        .hasMessageThat()
        .containsMatch("nowhere.scene: File not found");
  }

  private AshleyScene loadVersionOneWith(String old, String replacement, String prefix)
      throws IOException {
    String text = VERSION_1.readString("UTF-8");
    assertThat(text).contains(old);
    run.file("hub").writeString(prefix + text.replace(old, replacement), false, "UTF-8");
    return run.load("hub");
  }

  @Test
  void aFileOfTheBuiltInScenesKeepsItsParentsTransformsAndTheirIds() throws IOException {
    try (Scenes editor = new Scenes(new CrossSceneReferenceManager())) {
      Scene tower = editor.create("tower", run.file("tower").file().toPath());
      GameObject hatch = tower.spawn("Roof").spawn("Hatch");
      hatch.transform().setPosition(new Vec3(0, 9, 0));
      hatch.add(new Door());
      editor.idOf(hatch.transform());
      editor.save(tower);
    }
    String before = run.text("tower");
    AshleyScene tower = run.load("tower");
    run.files.save(tower);
    assertThat(run.text("tower")).isEqualTo(before);

    run.engine.removeEntity(tower.get("Roof"));
    run.files.save(tower);

    AshleyScene again = new Run(new Engine(), folder).load("tower");
    assertThat(again.entities().stream().map(again::nameOf).toList()).containsExactly("Hatch");
  }

  @Test
  void twoScenesCannotGoToOneFile() {
    AshleyScene hub = run.files.create("hub", run.file("./dungeon"));

    assertThat(assertThrows(LinkException.class, () -> run.files.save(hub, dungeon)))
        .hasMessageThat()
        .contains("\"hub\" and \"dungeon\" both go to");
    assertThat(run.file("dungeon").exists()).isFalse();
  }

  @Test
  void twoComponentsOfOneClassAreRefused() throws IOException {
    try (Scenes editor = new Scenes(new CrossSceneReferenceManager())) {
      Scene tower = editor.create("tower", run.file("tower").file().toPath());
      tower.spawn("Hatch").add(new Door());
      tower.get("Hatch").add(new Door());
      editor.save(tower);
    }

    assertThat(assertThrows(LinkException.class, () -> run.load("tower")))
        .hasMessageThat()
        .containsMatch("tower.scene: Hatch has two of .*Door");
  }

  @Test
  void aComponentThatCannotBeSavedStopsTheSaveUntilItIsExcluded() throws IOException {
    Sprite sprite = dungeon.get("Gate").addAndReturn(new Sprite());
    assertThat(assertThrows(LinkException.class, () -> run.files.save(dungeon)))
        .hasMessageThat()
        .containsMatch("Sprite on Gate.*@SceneComponent");

    sprite.follows = new Entity();
    run.scenes.exclude(Sprite.class);
    run.files.save(dungeon);

    Entity loaded = new Run(new Engine(), folder).load("dungeon").get("Gate");
    assertThat(loaded.getComponents().size()).isEqualTo(1);
  }

  @Test
  void aRecycledEntityTakesNothingOfTheOldOneIntoTheFile() throws IOException {
    AshleyScene hub = loadVersionOneWith("m_Script: look", "m_Script: glow", "");
    Entity old = hub.get("Café lever");
    run.engine.removeEntity(old);

    assertThat(hub.spawn("Stranger")).isSameInstanceAs(old);
    run.files.save(hub);

    assertThat(run.text("hub")).doesNotContain("glow");
    assertThat(run.text("hub")).doesNotContain("scenelink/locator");
  }

  @Test
  void aLinkOfAnUnknownComponentNamesThatAsTheCause() throws IOException {
    loadVersionOneWith("m_Script: lever", "m_Script: crank", "");

    assertThat(run.problems).hasSize(1);
    assertThat(run.problems.get(0).toString())
        .containsMatch("\\(crank\\).*no class has this component's id");
  }

  @Test
  void aRenamedEntityKeepsItsFileIds() throws IOException {
    AshleyScene hub = loadVersionOneWith("Rope", "Rope", "");

    hub.add("Chain", hub.get("Rope"));
    run.files.save(hub);

    assertThat(run.text("hub"))
        .isEqualTo(
            VERSION_1
                .readString("UTF-8")
                .replace("m_Name: Rope", "m_Name: Chain")
                .replace("m_Format: 1", "m_Format: 2"));
  }

  @Test
  void twoPeopleWhoLinkToOneEntityMakeTheSameChangeToItsFile() throws IOException {
    run.files.save(dungeon);
    String base = run.text("dungeon");

    String ours = textAfterLinkingFrom("hub", base);
    String theirs = textAfterLinkingFrom("tower", base);

    assertThat(ours).isNotEqualTo(base);
    assertThat(ours).isEqualTo(theirs);
  }

  private String textAfterLinkingFrom(String id, String base) throws IOException {
    Run branch = new Run(new Engine(), folder.resolve(id));
    branch.file("dungeon").writeString(base, false, "UTF-8");
    AshleyScene targets = branch.load("dungeon");
    AshleyScene holders = branch.create(id);
    branch.spawn(holders, "Rope", EntityLever.class).door = targets.get("Gate");
    branch.files.save(holders, targets);
    return branch.text("dungeon");
  }
}
