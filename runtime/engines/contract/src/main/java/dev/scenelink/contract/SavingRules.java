package dev.scenelink.contract;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A save loses nothing, whatever fails and whoever else has changed the files. */
abstract class SavingRules<S> extends TwoScenes<S, PlayGame<S>> {
  private static final List<String> THREE = List.of("hub", "dungeon", "cellar");

  @Test
  void aSaveThatOneSceneRefusesReplacesNoFile() throws IOException {
    List<S> scenes = rearrange();
    List<String> before = bytesOfAll();
    for (int i = 0; i < scenes.size(); i++) {
      S scene = scenes.get(i);
      game.addLever(scene, "Mistake").setPlain(game.door(scenes.get((i + 1) % 3), "Own door"));

      assertThrows(LinkException.class, () -> game.save(scenes));

      assertThat(bytesOfAll()).isEqualTo(before);
      game.remove(scene, "Mistake");
    }
    saveAndAssertRearranged(scenes);
  }

  @Test
  void aSaveInWhichOneFileCannotBeWrittenReplacesNoFile() throws IOException {
    List<S> scenes = rearrange();
    List<String> before = bytesOfAll();
    for (String id : THREE) {
      Path aside = Files.move(game.fileOf(id), folder.resolve("aside"));
      Files.createDirectory(game.fileOf(id));

      IOException failure = assertThrows(IOException.class, () -> game.save(scenes));

      assertThat(failure).hasMessageThat().contains(game.fileOf(id).getFileName().toString());
      Files.delete(game.fileOf(id));
      Files.move(aside, game.fileOf(id));
      assertThat(bytesOfAll()).isEqualTo(before);
      assertThat(filesInFolder()).hasSize(3);
    }
    saveAndAssertRearranged(scenes);
  }

  @Test
  void anInterruptedSaveSaysSoAndReplacesNoFile() throws IOException {
    List<S> scenes = rearrange();
    List<String> before = bytesOfAll();

    Thread.currentThread().interrupt();
    try {
      assertThat(assertThrows(IOException.class, () -> game.save(scenes)))
          .hasMessageThat()
          .contains("interrupted");
    } finally {
      Thread.interrupted();
    }

    assertThat(bytesOfAll()).isEqualTo(before);
    saveAndAssertRearranged(scenes);
  }

  @Test
  void noLinkIsLostWhicheverCallOfASetterThrowsAnErrorInASave() throws IOException {
    List<S> scenes = rearrange();
    int touch = 0;
    boolean tripped = true;
    while (tripped) {
      Tripwire.arm(++touch);
      try {
        game.save(scenes);
      } catch (Tripwire.Tripped | LinkException refused) {
        // The save may be refused or go on. Either way, nothing may be lost.
      }
      tripped = Tripwire.disarm();
      problems.clear();
      assertEveryObjectIsInSomeFile();
    }
    assertThat(touch).isGreaterThan(3);
    saveAndAssertRearranged(scenes);
  }

  @Test
  void aSetterThatThrowsInALoadCostsOnlyItsOwnLink() throws IOException {
    game.save(rearrange());
    restart();
    S hub = load("hub");
    load("dungeon");

    Tripwire.arm(1);
    try {
      load("cellar");
    } catch (Tripwire.Tripped passedOn) {
      load("cellar");
    }

    assertThat(Tripwire.disarm()).isTrue();
    assertThat(manager.unresolved().size()).isAtMost(1);
    problems.clear();
    game.save(List.of(hub));
    assertRearranged();
  }

  @Test
  void twoScenesThatNameOneFileThroughALinkedFolderAreRefused() throws IOException {
    Path link = folder.resolve("link");
    try {
      Files.createSymbolicLink(link, folder);
    } catch (IOException | UnsupportedOperationException e) {
      assumeTrue(false, "This system makes no symbolic links.");
    }
    assumeTrue(Files.isDirectory(link), "This system makes no symbolic links.");
    S hub = load("hub");
    S impostor = game.create("impostor", link.resolve(game.fileOf("hub").getFileName()));
    String before = bytesOf("hub");

    assertThrows(LinkException.class, () -> game.save(List.of(hub, impostor)));
    assertThrows(LinkException.class, () -> game.save(List.of(impostor)));

    assertThat(bytesOf("hub")).isEqualTo(before);
  }

  @Test
  void anUntouchedSceneLeavesANewerFileAlone() throws IOException {
    S hub = load("hub");
    editElsewhere("hub", (teammate, scene) -> teammate.addDoor(scene, "Porch"));
    String pulled = bytesOf("hub");

    game.save(List.of(hub));
    game.save(List.of(hub));

    assertThat(bytesOf("hub")).isEqualTo(pulled);
    assertThat(filesInFolder()).hasSize(2);
  }

  @Test
  void ifBothChangedTheOverwrittenBytesAreKeptAndReported() throws IOException {
    S hub = load("hub");
    editElsewhere("hub", (teammate, scene) -> teammate.addDoor(scene, "Porch"));
    String pulled = bytesOf("hub");
    game.addDoor(hub, "Window");

    game.save(List.of(hub));

    Path kept = Path.of(game.fileOf("hub") + ".overwritten");
    assertThat(Files.readString(kept, ISO_8859_1)).isEqualTo(pulled);
    assertThat(bytesOf("hub")).contains("Window");
    assertThat(warnings.toString()).contains(kept.getFileName().toString());
  }

  @Test
  void aNewSceneKeepsACopyOfAnotherScenesFile() throws IOException {
    String hub = bytesOf("hub");
    S impostor = game.create("impostor", game.fileOf("hub"));

    game.save(List.of(impostor));
    game.addDoor(impostor, "Window");
    game.save(List.of(impostor));

    assertThat(Files.readString(Path.of(game.fileOf("hub") + ".overwritten"), ISO_8859_1))
        .isEqualTo(hub);
    assertThat(filesInFolder()).hasSize(3);
    assertThat(warnings.toString()).contains(".overwritten");
  }

  @Test
  void aGeneratorReplacesItsEarlierSceneAndAnEmptyFileWithNoCopy() throws IOException {
    Files.write(game.fileOf("dungeon"), new byte[0]);

    game.save(List.of(game.create("hub"), game.create("dungeon")));

    assertThat(bytesOf("hub")).doesNotContain("Lever");
    assertThat(filesInFolder()).hasSize(2);
    assertThat(warnings).isEmpty();
  }

  @Test
  void aSaveThatGivesAnIdToAnotherEnginesObjectSaysSo() throws IOException {
    assumeTrue(game.linksToOtherGames());
    S hub = load("hub");
    PlayGame<S> other = start(manager, folder);
    Object hatch = other.door(other.load("dungeon", null), "Hatch");
    leverOf(hub).setDoor(hatch);

    game.save(List.of(hub));

    assertThat(warnings.toString()).contains("dungeon");
  }

  @Test
  void aDestroyedObjectInAFieldIsNullEvenAfterItsSceneHasUnloaded() throws IOException {
    S hub = load("hub");
    S dungeon = load("dungeon");
    Object hatch = game.door(dungeon, "Hatch");
    game.addLever(hub, "Second");
    game.destroy(dungeon, hatch);
    game.lever(hub, "Second").setDoor(hatch);
    game.unload(game.create("attic")); // An engine may clear the field as it runs a frame.
    boolean passedBefore = saves(hub);
    game.lever(hub, "Second").setDoor(hatch);

    game.unload(dungeon);

    assertThat(saves(hub)).isEqualTo(passedBefore);
    restart();
    hub = load("hub");
    assertThat(game.countDoors()).isEqualTo(0);
    assertWaiting(leverOf(hub));
  }

  /** An engine that recycles its objects refuses a dead one, which may be a stranger by now. */
  private boolean saves(S scene) throws IOException {
    try {
      game.save(List.of(scene));
      return true;
    } catch (LinkException refused) {
      return false;
    }
  }

  /**
   * Loads three saved scenes and changes them all. The Hatch, which has no ID, moves to the cellar,
   * the Gate to the hub, and each scene gets a missile that aims at a new door of the one before.
   */
  private List<S> rearrange() throws IOException {
    List<S> scenes = List.of(load("hub"), load("dungeon"), game.create("cellar"));
    game.save(scenes);
    game.move(scenes.get(1), "Hatch", scenes.get(2));
    game.move(scenes.get(1), "Gate", scenes.get(0));
    for (int i = 0; i < 3; i++) {
      Object door = game.addDoor(scenes.get(i), "Own door");
      game.addMissile(scenes.get((i + 1) % 3), "Missile").setDoor(door);
    }
    return scenes;
  }

  private void saveAndAssertRearranged(List<S> scenes) throws IOException {
    assertThat(game.save(scenes)).isEmpty();
    assertRearranged();
  }

  private void assertRearranged() throws IOException {
    restart();
    List<S> scenes = List.of(load("hub"), load("dungeon"), load("cellar"));
    assertThat(game.countDoors()).isEqualTo(5);
    assertThat(game.has(scenes.get(2), "Hatch")).isTrue();
    assertThat(leverOf(scenes.get(0)).door()).isSameInstanceAs(gateOf(scenes.get(0)));
    for (int i = 0; i < 3; i++) {
      assertLinked(
          game.lever(scenes.get((i + 1) % 3), "Missile"), game.door(scenes.get(i), "Own door"));
    }
  }

  private void assertEveryObjectIsInSomeFile() throws IOException {
    assertThat(bytesOfAll().toString()).contains("Hatch");
    assertThat(bytesOfAll().toString()).contains("Gate");
    CrossSceneReferenceManager checker = new CrossSceneReferenceManager();
    PlayGame<S> elsewhere = start(checker, folder);
    for (String id : THREE) {
      elsewhere.load(id, null);
    }
    checker.assertAllResolved();
  }

  private List<String> bytesOfAll() throws IOException {
    return List.of(bytesOf("hub"), bytesOf("dungeon"), bytesOf("cellar"));
  }

  private List<Path> filesInFolder() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
