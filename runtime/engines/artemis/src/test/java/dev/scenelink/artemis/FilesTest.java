package dev.scenelink.artemis;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.artemis.Aspect;
import com.artemis.Entity;
import com.artemis.World;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.artemis.managers.GroupManager;
import com.artemis.managers.TagManager;
import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.JsonReader;
import dev.scenelink.artemis.Components.Door;
import dev.scenelink.artemis.Components.EntityLever;
import dev.scenelink.artemis.Components.Glance;
import dev.scenelink.artemis.Components.Hidden;
import dev.scenelink.artemis.Components.IntLever;
import dev.scenelink.artemis.Components.Panel;
import dev.scenelink.artemis.Components.Unlinked;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class FilesTest {
  /** Games have files like this one. Never change it. */
  private static final FileHandle VERSION_1 = new FileHandle("src/test/resources/version1.json");

  @TempDir Path folder;
  private Run run;
  private ArtemisScene hub;
  private ArtemisScene dungeon;
  private Entity gate;

  @BeforeEach
  void makeTwoScenes() {
    run = new Run(folder);
    hub = run.create("hub");
    dungeon = run.create("dungeon");
    gate = run.world.getEntity(run.spawnDoor(dungeon, "Gate"));
    run.scenes.setId(gate.getId(), LinkId.parse("5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f"));
  }

  @Test
  void writesVersionOne() throws IOException {
    run.scenes.useDerivedIds();
    IntLever lever = run.spawn(hub, "Lever", IntLever.class);
    run.spawn(hub, "Porch", Door.class).label = "Café";
    lever.door = gate.getId();
    lever.doors.add(run.world.getEntity(hub.get("Porch")));
    run.scenes.save(hub);

    assertThat(run.text("hub")).isEqualTo(VERSION_1.readString("UTF-8"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "  \n\n"})
  void readsVersionOneAsEditorsSaveIt(String lineEnd) throws IOException {
    run.scenes.unload(hub);
    String text = VERSION_1.readString("UTF-8").replace("\n", lineEnd);
    run.file("renamed").writeString((lineEnd.length() == 2 ? "\uFEFF" : "") + text, false, "UTF-8");

    hub = run.load("renamed");

    IntLever lever = run.get(hub, "Lever", IntLever.class);
    assertThat(hub.id()).isEqualTo("hub");
    assertThat(lever.door).isEqualTo(gate.getId());
    assertThat(lever.doors).containsExactly(run.world.getEntity(hub.get("Porch")));
    assertThat(run.get(hub, "Porch", Door.class).label).isEqualTo("Café");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "version": 1,         | "version": 2,       | Upgrade SceneLink
          "version": 1,         | ''                  | has no version
          "scene": "hub"        | "scene": 7          | no "scene"
          "records": {          | "records": {{       | line 6
          scenelink1 -          | scenelink1 x        | is damaged
          "1.IntLever"          | "2"                 | two records "2"
          "1.IntLever"          | "9.IntLever"        | "9.IntLever" is of nothing
          "1.IntLever"          | "1.Door"            | "1.Door" is of nothing
          "1.IntLever"          | "1.Lamp"            | "1.Lamp" is of nothing
          "2": {                | "1": {              | Two entities have the number 1
          "label": "Café"       | "width": "wide"     | artemis cannot load it
          Components$Door       | Components$Gone     | Components$Gone
          componentIdentifiers  | identifiers         | not an artemis save
          """)
  void aDamagedFileIsRefusedAndLeavesNothing(String good, String bad, String message)
      throws IOException {
    run.scenes.unload(hub);
    run.file("hub").writeString(VERSION_1.readString("UTF-8").replace(good, bad), false, "UTF-8");
    int bystander = run.world.create();

    Exception refusal = assertThrows(Exception.class, () -> run.load("hub"));

    assertThat(refusal.getClass()).isAnyOf(IOException.class, LinkException.class);
    assertThat(refusal).hasMessageThat().startsWith(run.file("hub") + ": ");
    assertThat(refusal).hasMessageThat().contains(message);
    assertThat(run.count(Aspect.all())).isEqualTo(2);
    assertThat(run.world.getEntity(bystander).isActive()).isTrue();
    assertThat(run.scenes.load(VERSION_1).entities().size()).isEqualTo(2);
  }

  @Test
  void aMissingEmptyOrLatinFileIsRefusedByName() {
    assertThat(unreadable("hub")).contains("File not found");
    run.file("hub").writeString("", false);
    assertThat(unreadable("hub")).contains("not an artemis save");
    run.file("hub").writeString(VERSION_1.readString("UTF-8"), false, "ISO-8859-1");
    assertThat(unreadable("hub")).contains("not UTF-8");
  }

  private String unreadable(String id) {
    String message = assertThrows(IOException.class, () -> run.load(id)).getMessage();
    assertThat(message).contains(id + ".json");
    return message;
  }

  @Test
  void aWorldThatIsExactlyFullStillLoads() throws IOException {
    run.scenes.unload(hub);
    for (int entity = 1; entity < 128; entity++) {
      run.world.create();
    }

    assertThat(run.scenes.load(VERSION_1).get("Lever")).isEqualTo(128);
  }

  @Test
  void aNewIdNeedsASaveAndOutlivesRenumbering() throws IOException {
    LinkId id = run.scenes.idOf(run.spawnDoor(hub, "Porch"));
    assertThat(run.scenes.needsSave(hub)).isTrue();
    run.scenes.save(hub);
    assertThat(run.scenes.needsSave(hub)).isFalse();

    Run next = new Run(folder);
    assertThat(next.load("hub").get("Porch")).isEqualTo(0);
    assertThat(next.scenes.idOf(0)).isEqualTo(id);
  }

  @Test
  void plainArtemisOpensTheFile() throws IOException {
    run.spawn(hub, "Lever", EntityLever.class).door = gate;
    run.scenes.save(hub);

    SaveFileFormat save =
        new JsonArtemisSerializer(new World())
            .load(new JsonReader().parse(run.text("hub")), SaveFileFormat.class);

    assertThat(save.entities.size()).isEqualTo(1);
    assertThat(save.get("Lever").getComponent(EntityLever.class).door).isNull();
  }

  private static final class GameSave extends SaveFileFormat {
    String author;
  }

  @Test
  void aPlainArtemisSaveBecomesASceneAndKeepsWhatTheGamePutInIt() throws IOException {
    run.spawn(dungeon, "Lever", EntityLever.class).door = gate;
    GameSave save = new GameSave();
    save.entities = dungeon.entities();
    save.author = "a \"generator\"";
    StringWriter text = new StringWriter();
    new JsonArtemisSerializer(run.world).save(text, save);
    run.file("old").writeString(text.toString(), false, "UTF-8");

    run.scenes.save(run.load("old"));

    Run next = new Run(folder);
    ArtemisScene old = next.load("old");
    assertThat(old.id()).isEqualTo("old");
    assertThat(next.get(old, "Lever", EntityLever.class).door.getId()).isEqualTo(old.get("Gate"));
    assertThat(new JsonReader().parse(run.text("old")).getString("author")).isEqualTo(save.author);
  }

  @Test
  void anyIdAndAnEmptySceneSurvive() throws IOException {
    String id = "a \"cave\", \\ é\n{";
    run.scenes.save(run.scenes.create(id, run.file("sub/folder/cave")));

    assertThat(new Run(folder).load("sub/folder/cave").id()).isEqualTo(id);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void ordinaryReferencesAndEmptySlotsSurviveABusierWorld(boolean prototypes) throws IOException {
    run.scenes.setSerializerSetup(serializer -> serializer.setUsePrototypes(prototypes));
    int porch = run.spawnDoor(hub, "Porch");
    run.spawn(hub, "Lever", EntityLever.class).plain = run.world.getEntity(porch);
    Panel panel = run.spawn(hub, "Panel", Panel.class);
    panel.both = gate.getId();
    panel.slots = new Entity[] {null, gate, null};
    run.scenes.save(hub, dungeon);
    assertThat(run.text("hub").contains("\"width\"")).isEqualTo(!prototypes);

    Run next = new Run(folder);
    for (int i = 0; i < 5; i++) {
      next.world.create();
    }
    hub = next.load("hub");
    Entity newGate = next.world.getEntity(next.load("dungeon").get("Gate"));

    assertThat(next.get(hub, "Lever", EntityLever.class).plain.getId()).isEqualTo(hub.get("Porch"));
    assertThat(next.get(hub, "Panel", Panel.class).both).isEqualTo(newGate.getId());
    assertThat(next.get(hub, "Panel", Panel.class).slots)
        .isEqualTo(new Entity[] {null, newGate, null});
  }

  @Test
  void tagsAndGroupsAreSavedAndARefusedLoadStealsNone() throws IOException {
    Run editor = new Run(folder, new TagManager(), new GroupManager());
    ArtemisScene cave = editor.create("cave");
    Entity boss = editor.world.getEntity(editor.spawnDoor(cave, "Boss"));
    editor.world.getSystem(TagManager.class).register("boss", boss);
    editor.world.getSystem(GroupManager.class).add(boss, "foes");
    editor.scenes.save(cave);
    Run game = new Run(folder, new TagManager(), new GroupManager());
    int loaded = game.load("cave").get("Boss");

    assertThrows(LinkException.class, () -> game.load("cave"));
    game.world.process();

    assertThat(game.world.getSystem(TagManager.class).getEntityId("boss")).isEqualTo(loaded);
    assertThat(game.world.getSystem(GroupManager.class).getEntities("foes").size()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bag", "ids", "list", "component", "components", "componentArray"})
  void anyUnlinkedWayIntoAnotherSceneFailsTheSave(String field) {
    Unlinked unlinked = run.spawn(hub, "Lever", Unlinked.class);
    switch (field) {
      case "bag" -> unlinked.bag.add(gate);
      case "ids" -> unlinked.ids.add(gate.getId());
      case "list" -> unlinked.list.add(gate);
      case "components" -> unlinked.components.add(gate.getComponent(Door.class));
      case "componentArray" -> unlinked.componentArray = new Door[] {gate.getComponent(Door.class)};
      default -> unlinked.component = gate.getComponent(Door.class);
    }

    assertThat(refusalToSave()).containsMatch(field + " of .*Lever.*Gate.*\"dungeon\"");
  }

  @Test
  void anEntityOfAnotherSceneInAMapFailsTheSave() {
    run.spawn(hub, "Crate", Unlinked.class).map.put("exit", gate);

    assertThat(refusalToSave())
        .startsWith("Scene \"hub\" was not saved. A map or a nested object of Crate");
  }

  @Test
  void componentsThatAreOnNoEntityAreSavedAsValues() throws IOException {
    run.spawn(hub, "Crate", Unlinked.class).component = new Door();
    run.get(hub, "Crate", Unlinked.class).component.width = 3;

    run.scenes.save(hub);

    Run next = new Run(folder);
    assertThat(next.get(next.load("hub"), "Crate", Unlinked.class).component.width).isEqualTo(3);
  }

  @Test
  void twoScenesCannotGoToOneFile() {
    dungeon.setFile(run.file("./hub"));

    assertThat(assertThrows(LinkException.class, () -> run.scenes.save(hub, dungeon)))
        .hasMessageThat()
        .contains("\"hub\" and \"dungeon\" both go to");
    assertThat(run.file("hub").exists()).isFalse();
  }

  @Test
  void transientReferencesNeitherStopTheSaveNorPullTheirTargetsIn() throws IOException {
    Unlinked unlinked = run.spawn(hub, "Lever", Unlinked.class);
    unlinked.cached = gate;
    unlinked.cachedId = gate.getId();
    Glance glance = run.spawn(hub, "Guard", Glance.class);
    glance.at = gate;
    glance.target = run.world.create();

    run.scenes.save(hub);

    assertThat(new Run(folder).load("hub").entities().size()).isEqualTo(2);
    assertThat(unlinked.cached).isSameInstanceAs(gate);
    assertThat(unlinked.cachedId).isEqualTo(gate.getId());
    assertThat(glance.at).isSameInstanceAs(gate);
  }

  @Test
  void aReferenceToAnEntityInNoSceneFailsTheSave() {
    IntLever lever = run.spawn(hub, "Lever", IntLever.class);
    lever.plain = run.world.create();
    assertThat(refusalToSave()).containsMatch("plain of Lever .* in no scene");

    lever.door = lever.plain;
    lever.plain = -1;
    assertThat(refusalToSave()).containsMatch("door of .*Lever.* in no loaded scene");
  }

  @Test
  void anEntityFieldThatArtemisCannotReadIsNamed() {
    run.spawn(hub, "Lever", Hidden.class).door = gate;

    assertThat(refusalToSave()).containsMatch("door of .*Hidden. Make the field public");
  }

  private String refusalToSave() {
    String message = assertThrows(LinkException.class, () -> run.scenes.save(hub)).getMessage();
    assertThat(run.file("hub").exists()).isFalse();
    return message;
  }

  @Test
  void aSceneFromTheGamesAssetsIsSavedElsewhere() throws IOException {
    run.scenes.unload(hub);
    ArtemisScene packed = run.scenes.load(new FileHandle("version1.json", FileType.Classpath) {});

    assertThat(assertThrows(IOException.class, () -> run.scenes.save(packed)))
        .hasMessageThat()
        .contains("Call setFile");
    packed.setFile(run.file("slot1"));
    run.scenes.save(packed);
    assertThat(run.text("slot1")).isEqualTo(VERSION_1.readString("UTF-8"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSaveKeepsSymbolicLinksAndPermissionsAndLeavesNoOtherFile() throws IOException {
    Path real = Files.createFile(folder.resolve("real"));
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    Files.createSymbolicLink(folder.resolve("dungeon.json"), real);

    run.scenes.save(dungeon);

    assertThat(Files.readString(real)).contains("Gate");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
    assertThat(folder.toFile().list()).asList().containsExactly("real", "dungeon.json");
  }
}
