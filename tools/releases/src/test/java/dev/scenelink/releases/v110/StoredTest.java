package dev.scenelink.releases.v110;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.ashley.core.Entity;
import dev.scenelink.ashley.AshleyScene;
import dev.scenelink.check.Check;
import dev.scenelink.check.GraphFormat;
import dev.scenelink.releases.Frozen;
import dev.scenelink.releases.Outputs;
import dev.scenelink.releases.v100.AshleyGame;
import dev.scenelink.releases.v100.Castle;
import dev.scenelink.releases.v100.Game;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkRecord;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The scenes, forwarding notes and JSON that release 1.1.0 stored. */
final class StoredTest {
  @TempDir Path folder;

  /** The castle, whose boat moved to the cave while the hub, which links to it, was closed. */
  static Path scenes(Game.Kind kind) throws IOException {
    return Frozen.sample(
        "1.1.0/" + kind.folder,
        to -> {
          Castle.draw(kind.start(to));
          moveTheBoat(kind.start(to));
        });
  }

  private static <S> void moveTheBoat(Game<S> game) throws IOException {
    S dungeon = game.load("dungeon");
    S cave = game.load("cave");
    game.move(game.get(dungeon, "Boat"), "Boat", cave);
    game.save(List.of(dungeon, cave));
  }

  private static <S> Castle<S> assertWhole(Castle<S> castle) {
    castle.assertWhole(castle.cave());
    return castle;
  }

  @ParameterizedTest
  @EnumSource
  void scenesWithForwardingNotesOpenWholeAndAgainAfterASave(Game.Kind kind) throws IOException {
    Frozen.copy(scenes(kind), folder);

    assertWhole(Castle.load(kind.start(folder))).save();
    assertWhole(Castle.load(kind.start(folder)));
  }

  @ParameterizedTest
  @EnumSource
  void theCheckReadsTheirNotesAndFixesTheLink(Game.Kind kind) throws IOException {
    Check check = Check.of(List.of(Frozen.copy(scenes(kind), folder)));
    assertThat(check.problems()).hasSize(1);
    assertThat(check.passed()).isTrue();

    check.fix();

    assertThat(Check.of(List.of(folder)).problems()).isEmpty();
    assertWhole(Castle.load(kind.start(folder)));
  }

  @Test
  void notesInAGamesOwnFormatAreFollowed() throws IOException {
    Path sample = Frozen.sample("1.1.0/notes", StoredTest::writeNotes);
    AshleyGame game = new AshleyGame(folder);

    AshleyScene hub = new AshleyScene("hub");
    AshleyGame.Lever lever = hub.spawn("Lever").addAndReturn(new AshleyGame.Lever());
    hub.setRecords(List.of(LinkRecord.fromText(lever, read(sample, "lever.txt"))));
    game.scenes.load(hub, null);
    AshleyScene dungeon = new AshleyScene("dungeon");
    dungeon.setForwardingNotes(List.of(ForwardingNote.fromText(read(sample, "note.txt"))));
    game.scenes.load(dungeon, null);
    AshleyScene cellar = new AshleyScene("Café, cellar");
    Entity boat = cellar.spawn("Boat");
    cellar.setRecords(List.of(LinkRecord.fromText(boat, read(sample, "boat.txt"))));
    game.scenes.load(cellar, null);

    assertThat(lever.whole).isSameInstanceAs(boat);
  }

  private static void writeNotes(Path to) throws IOException {
    AshleyGame game = new AshleyGame(to);
    AshleyScene hub = game.create("hub");
    AshleyScene dungeon = game.create("dungeon");
    AshleyScene cellar = game.create("Café, cellar");
    hub.spawn("Lever").addAndReturn(new AshleyGame.Lever()).whole = dungeon.spawn("Boat");
    game.scenes.save(List.of(hub, dungeon), (scene, guard) -> {});
    Files.writeString(to.resolve("lever.txt"), hub.records().get(0).toText());
    game.unload(hub);
    cellar.add("Boat", dungeon.get("Boat"));
    game.scenes.save(List.of(dungeon, cellar), (scene, guard) -> {});
    Files.writeString(to.resolve("note.txt"), dungeon.forwardingNotes().get(0).toText());
    Files.writeString(to.resolve("boat.txt"), cellar.records().get(0).toText());
  }

  private static String read(Path sample, String file) throws IOException {
    return Files.readString(sample.resolve(file));
  }

  @Test
  void theJsonOfCheckGraphAndDiffSaysWhatItSaid() throws IOException {
    Path scenes = scenes(Game.Kind.BUILT_IN);
    Check check = Check.of(List.of(scenes.resolve("hub.scene"), scenes.resolve("dungeon.scene")));
    StringWriter report = new StringWriter();
    check.writeReport(report);
    StringWriter graph = new StringWriter();
    check.writeGraph(GraphFormat.JSON, graph);
    String diff =
        Outputs.ofCommand(Frozen.assets("unity"), "diff", "--json", "Inn.unity", "Edited.unity");

    Path sample =
        Frozen.sample(
            "1.1.0/json",
            to -> {
              Files.writeString(to.resolve("check.json"), report.toString());
              Files.writeString(to.resolve("graph.json"), graph.toString());
              Files.writeString(to.resolve("diff.json"), diff);
            });

    Outputs.assertStillSays(sample.resolve("check.json"), report.toString());
    Outputs.assertStillSays(sample.resolve("graph.json"), graph.toString());
    Outputs.assertStillSays(sample.resolve("diff.json"), diff);
  }
}
