package dev.scenelink.releases.v100;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.ashley.core.Entity;
import dev.scenelink.ashley.AshleyScene;
import dev.scenelink.releases.Frozen;
import dev.scenelink.releases.Outputs;
import dev.scenelink.runtime.LinkRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What release 1.0.0 stored. */
final class StoredTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void scenesOpenWholeAndAgainAfterASave(Game.Kind kind) throws IOException {
    Frozen.copy(Frozen.sample("1.0.0/" + kind.folder, to -> Castle.draw(kind.start(to))), folder);

    assertWhole(Castle.load(kind.start(folder))).save();
    assertWhole(Castle.load(kind.start(folder)));
  }

  private static <S> Castle<S> assertWhole(Castle<S> castle) {
    castle.assertWhole(castle.dungeon());
    return castle;
  }

  @Test
  void recordsInAGamesOwnFormatLink() throws IOException {
    Path sample = Frozen.sample("1.0.0/records", StoredTest::writeRecords);
    AshleyGame game = new AshleyGame(folder);

    AshleyScene hub = new AshleyScene("hub");
    AshleyGame.Lever lever = hub.spawn("Lever").addAndReturn(new AshleyGame.Lever());
    hub.setRecords(List.of(LinkRecord.fromText(lever, Files.readString(sample.resolve("1.txt")))));
    game.scenes.load(hub, null);
    AshleyScene cellar = new AshleyScene("Café, cellar");
    Entity gate = cellar.spawn("Gate");
    cellar.setRecords(
        List.of(LinkRecord.fromText(gate, Files.readString(sample.resolve("2.txt")))));
    game.scenes.load(cellar, null);

    assertThat(lever.whole).isSameInstanceAs(gate);
  }

  private static void writeRecords(Path to) throws IOException {
    AshleyGame game = new AshleyGame(to);
    List<AshleyScene> both = List.of(game.create("hub"), game.create("Café, cellar"));
    both.get(0).spawn("Lever").addAndReturn(new AshleyGame.Lever()).whole =
        both.get(1).spawn("Gate");
    game.scenes.save(
        both,
        (scene, guard) ->
            Files.writeString(
                to.resolve((both.indexOf(scene) + 1) + ".txt"), scene.records().get(0).toText()));
  }

  @Test
  void theJsonOfCanonicalizeSaysWhatItSaid() throws IOException {
    Path sample =
        Frozen.sample(
            "1.0.0/json", to -> Files.writeString(to.resolve("canonicalize.json"), canonicalize()));

    Outputs.assertStillSays(sample.resolve("canonicalize.json"), canonicalize());
  }

  private String canonicalize() throws IOException {
    Path project = Frozen.copy(Frozen.assets("unity"), Files.createTempDirectory(folder, "game"));
    return Outputs.ofCommand(
        project, "canonicalize", "--json", "Canonical.unity", "Conflict.unity", "Inn.unity");
  }
}
