package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.canonicalizer.OpenScenes;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.scenes.Game.Door;
import dev.scenelink.scenes.Game.Follower;
import dev.scenelink.scenes.Game.Lever;
import dev.scenelink.scenes.Game.Panel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Links through real files. */
final class SavingTest {
  @TempDir Path folder;
  private final Fixture game = new Fixture();
  private final Scenes scenes = game.scenes;
  private Path hubFile;
  private Path dungeonFile;
  private Scene hub;
  private Scene dungeon;
  private Lever lever;
  private Door door;

  @BeforeEach
  void createScenes() {
    hubFile = folder.resolve("hub.scene");
    dungeonFile = folder.resolve("new folder/dungeon.scene");
    hub = scenes.create("hub", hubFile);
    dungeon = scenes.create("dungeon", dungeonFile);
    lever = hub.spawn("Lever").add(new Lever());
    door = dungeon.spawn("Door").add(new Door());
    lever.door = door;
  }

  @Test
  void objectsTransformsAndComponentsAreTargetsInEitherOrder() throws IOException {
    Panel saved = hub.spawn("Panel").add(new Panel());
    saved.object = dungeon.get("Door");
    saved.place = saved.object.transform();
    saved.anything = new Object[] {door, null, saved.place};
    door.lever = lever;
    scenes.save(hub, dungeon);

    for (List<Path> order : List.of(List.of(hubFile, dungeonFile), List.of(dungeonFile, hubFile))) {
      scenes.close();
      Scene first = scenes.load(order.get(0));
      Scene second = scenes.load(order.get(1));

      Scene holder = first.id().equals("hub") ? first : second;
      GameObject target = (holder == first ? second : first).get("Door");
      Panel panel = holder.get("Panel").get(Panel.class);
      assertThat(panel.object).isSameInstanceAs(target);
      assertThat(panel.place).isSameInstanceAs(target.transform());
      assertThat(panel.anything)
          .isEqualTo(new Object[] {target.get(Door.class), null, target.transform()});
      assertThat(target.get(Door.class).lever)
          .isSameInstanceAs(holder.get("Lever").get(Lever.class));
    }
  }

  @Test
  void aCopyInAStreamLeavesTheFileInNeedOfItsNewId() throws IOException {
    lever.door = null;
    scenes.save(hub, dungeon);
    lever.door = door;
    scenes.idOf(door);

    game.save(dungeon);

    assertThat(scenes.needsSave(dungeon)).isTrue();
    assertThat(scenes.save(hub)).containsExactly(dungeon);
  }

  @Test
  void aCopyInAStreamLeavesTheProgressAlone() throws IOException {
    scenes.save(hub, dungeon);
    game.manager.clearProgress();
    hub.get("Lever").destroy();

    game.save(hub);
    scenes.unload(hub);

    assertThat(scenes.load(hubFile).objects()).isEmpty();
  }

  @Test
  void aFieldIsClearedWhileItsTargetIsAwayAndTheSaveKeepsItsLink() throws IOException {
    scenes.save(hub, dungeon);
    String saved = Files.readString(hubFile);

    scenes.unload(dungeon);
    assertThat(lever.door).isNull();
    scenes.save(hub);

    assertThat(Files.readString(hubFile)).isEqualTo(saved);
    assertThat(scenes.load(dungeonFile).get("Door").get(Door.class)).isSameInstanceAs(lever.door);
  }

  @Test
  void aLinkSurvivesRenamingReparentingAndMovingTheFile() throws IOException {
    scenes.save(hub, dungeon);
    dungeon.get("Door").moveTo(dungeon.spawn("Hall"));
    dungeon.get("Hall/Door").setName("Gate");
    scenes.save(dungeon);
    scenes.unload(dungeon);

    Scene again = scenes.load(Files.move(dungeonFile, folder.resolve("cachot-é.scene")));

    assertThat(lever.door).isSameInstanceAs(again.get("Hall/Gate").get(Door.class));
  }

  @Test
  void aTargetsFirstIdMakesItsSceneNeedASave() throws IOException {
    assertThat(scenes.save(hub)).containsExactly(dungeon);
    assertThat(scenes.needsSave(dungeon)).isTrue();

    assertThat(scenes.save(dungeon)).isEmpty();
    assertThat(scenes.needsSave(dungeon)).isFalse();
  }

  @Test
  void anUnchangedFileIsNotWritten() throws IOException {
    scenes.save(hub, dungeon);
    Files.setLastModifiedTime(hubFile, FileTime.fromMillis(0));

    scenes.save(hub, dungeon);

    assertThat(Files.getLastModifiedTime(hubFile).toMillis()).isEqualTo(0);
  }

  @Test
  void anUnannotatedReferenceIntoAnotherSceneFailsTheSaveAndHarmsNothing() throws IOException {
    scenes.save(hub, dungeon);
    String saved = Files.readString(hubFile);
    hub.spawn("Guard").add(new Follower()).door = door;

    assertThat(assertThrows(LinkException.class, () -> scenes.save(hub)))
        .hasMessageThat()
        .containsMatch("door of .*Guard.* points at .*Door.*Mark the field @CrossSceneReference");

    assertThat(Files.readString(hubFile)).isEqualTo(saved);
    assertThat(lever.door).isSameInstanceAs(door);
  }

  @Test
  void aDestroyedObjectIsNullEvenAfterItsSceneHasUnloaded() throws IOException {
    Follower follower = hub.spawn("Guard").add(new Follower());
    follower.door = door;
    follower.leader = dungeon.get("Door");
    follower.anything = follower.leader.transform();
    dungeon.get("Door").destroy();
    String whileLoaded = game.save(hub);

    scenes.unload(dungeon);

    assertThat(game.save(hub)).isEqualTo(whileLoaded);
    assertThat(whileLoaded)
        .contains("  leader: {fileID: 0}\n  door: {fileID: 0}\n  anything: {fileID: 0}\n");
  }

  @Test
  void aComponentThatWasPutBackIsNoLongerTakenForDestroyed() {
    dungeon.get("Door").remove(door);
    new Scene("attic").spawn("Door").add(door);
    lever.door = door;

    assertThrows(LinkException.class, () -> scenes.save(hub));
  }

  @Test
  void aSubclassInAValueFieldIsNamedAsTheCause() {
    hub.spawn("Guard").add(new Follower()).stop = new Game.Stop() {};

    assertThat(assertThrows(LinkException.class, () -> scenes.save(hub, dungeon)))
        .hasMessageThat()
        .containsMatch(
            "The field stop of Guard .* is a subclass of .*Game.Stop\\. A plain value must be");
  }

  @Test
  void aTargetThatWasNeverAddedFailsTheSave() {
    lever.door = new Door();

    assertThat(assertThrows(LinkException.class, () -> scenes.save(hub)))
        .hasMessageThat()
        .containsMatch("The field door of Lever \\(lever\\) .* Add it to an object");
  }

  @Test
  void aFieldWhoseTargetUnloadedBeforeItsFirstSaveIsSavedAsALink() throws IOException {
    scenes.unload(dungeon);
    assertThat(lever.door).isNull();

    Scene saved = game.reload(hub);
    scenes.load(dungeon);

    assertThat(saved.get("Lever").get(Lever.class).door).isSameInstanceAs(door);
    assertThat(scenes.needsSave(dungeon)).isTrue();
  }

  @Test
  void aSceneDoesNotOverwriteTheFileOfAnother() throws IOException {
    scenes.save(hub, dungeon);

    assertThat(assertThrows(LinkException.class, () -> scenes.saveAs(hub, dungeonFile)))
        .hasMessageThat()
        .contains("\"dungeon\" and \"hub\" both go to");
    assertThat(hub.file()).hasValue(hubFile);
  }

  @Test
  void aSceneWithoutAFileNeedsSaveAs() throws IOException {
    Scene scratch = scenes.create("scratch");
    assertThrows(LinkException.class, () -> scenes.save(scratch));

    scenes.saveAs(scratch, folder.resolve("scratch.scene"));

    assertThat(scenes.format().read(scratch.file().orElseThrow()).id()).isEqualTo("scratch");
  }

  @Test
  void aCopyOfALoadedFileIsRefusedWhole() throws IOException {
    scenes.save(hub, dungeon);
    String copy = Files.readString(dungeonFile).replace("m_SceneId: dungeon", "m_SceneId: crypt");

    assertThat(assertThrows(LinkException.class, () -> game.load(copy)))
        .hasMessageThat()
        .containsMatch("dungeon.*crypt|crypt.*dungeon");
    assertThrows(LinkException.class, () -> scenes.load(dungeonFile));

    assertThat(scenes.loaded()).containsExactly(hub, dungeon).inOrder();
    assertThat(lever.door).isSameInstanceAs(door);
  }

  @Test
  void aFileIsMarkedOpenForWatchersWhileItsSceneIsLoaded() throws IOException {
    Path renamed = folder.resolve("porch.scene");
    scenes.save(hub, dungeon);
    assertThat(OpenScenes.isOpen(hubFile)).isTrue();

    scenes.saveAs(hub, renamed);
    assertThat(OpenScenes.isOpen(hubFile)).isFalse();
    assertThat(OpenScenes.isOpen(renamed)).isTrue();

    Scene instance = scenes.loadInstance(dungeonFile).get(0);
    scenes.unload(dungeon);
    assertThat(OpenScenes.isOpen(dungeonFile)).isTrue();
    scenes.unload(instance);
    assertThat(OpenScenes.isOpen(dungeonFile)).isFalse();

    game.manager.close();
    scenes.close();
    assertThat(OpenScenes.isOpen(renamed)).isFalse();
  }

  @Test
  void aGameDoesNotInheritTheWatchersLibrary() {
    assertThrows(
        ClassNotFoundException.class, () -> Class.forName("io.methvin.watcher.DirectoryWatcher"));
  }

  @Test
  void aComponentThatIsAssignedAfterItsSceneUnloadedGetsAdviceThatKeepsTheLink() {
    Scene crypt = scenes.create("crypt");
    Door hatch = crypt.spawn("Door").add(new Door());
    scenes.unload(crypt);
    hub.spawn("Winch").add(new Lever()).door = hatch;

    assertThat(assertThrows(LinkException.class, () -> scenes.save(hub)))
        .hasMessageThat()
        .contains("load that and assign the field again");
  }
}
