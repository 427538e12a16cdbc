package dev.scenelink.releases.v110;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.Change;
import dev.scenelink.canonicalizer.EarlierVersions;
import dev.scenelink.canonicalizer.MergeOptions;
import dev.scenelink.canonicalizer.ProjectCanonicalizer;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import dev.scenelink.canonicalizer.SceneCanonicalizer;
import dev.scenelink.canonicalizer.SceneDiff;
import dev.scenelink.canonicalizer.SceneMerge;
import dev.scenelink.check.Check;
import dev.scenelink.check.CheckOptions;
import dev.scenelink.check.Problem;
import dev.scenelink.check.SceneChanges;
import dev.scenelink.releases.Frozen;
import dev.scenelink.releases.v100.Game;
import dev.scenelink.scenes.SceneCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The calls in the pages on checking, Git and the canonical form. */
final class ToolsTest {
  private static final Path INN = Frozen.assets("unity/Inn.unity");

  @TempDir Path folder;

  private static byte[] inn(String text, String replacement) throws IOException {
    return Files.readString(INN).replace(text, replacement).getBytes(UTF_8);
  }

  @Test
  void aCheckFollowsTheSettingsFileAndItsOptions() throws IOException {
    Frozen.copy(Frozen.assets("paired"), folder);
    CheckOptions options = CheckOptions.defaults().withTiledLinks(List.of("@name:portal"));
    assertThat(Check.of(List.of(folder), options).problems()).isEmpty();

    Path shop = folder.resolve("shop.tmx");
    Files.writeString(shop, Files.readString(shop).replace("id=\"7\"", "id=\"8\""));
    Check check = Check.of(List.of(folder), options);
    List<Problem> problems = check.problems();

    assertThat(problems).hasSize(2);
    assertThat(check.passed()).isFalse();
  }

  @Test
  void sceneCheckReadsEveryFormatBesideTheCheckLibrary() throws IOException {
    Path scenes = StoredTest.scenes(Game.Kind.JME3);
    List<Path> files =
        List.of("hub.j3o", "dungeon.j3o", "cave.j3o").stream().map(scenes::resolve).toList();

    assertThat(SceneCheck.of(files).findings()).isEmpty();
    assertThat(SceneCheck.of(files.subList(0, 1)).findings()).isNotEmpty();
  }

  @Test
  void textsAndFilesAreCompared() throws IOException {
    List<Change> changes = SceneDiff.between(Files.readAllBytes(INN), inn("Range: 10", "Range: 7"));
    Path cave = Frozen.assets("tiled/cave.tmx");
    Path edited = folder.resolve("cave.tmx");
    Files.writeString(edited, Files.readString(cave).replace("Café door", "Well"));

    assertThat(changes).hasSize(1);
    assertThat(SceneChanges.between(cave, edited)).hasSize(1);
  }

  @Test
  void textsAreMerged() throws IOException {
    byte[] base = Files.readAllBytes(INN);
    byte[] ours = inn("Range: 10", "Range: 7");
    MergeOptions options = MergeOptions.defaults();

    SceneMerge clean = SceneMerge.of(base, ours, inn("Torch", "Brand"), options);
    SceneMerge disputed = SceneMerge.of(base, ours, inn("Range: 10", "Range: 8"), options);

    assertThat(new String(clean.text(), UTF_8))
        .isEqualTo(new String(ours, UTF_8).replace("Torch", "Brand"));
    assertThat(clean.notes()).isEmpty();
    assertThat(disputed.conflicts()).hasSize(1);
  }

  @Test
  void aRegeneratedFileGetsItsEarlierIdsOrCanonicalOnes() throws IOException {
    byte[] earlier = Files.readAllBytes(INN);
    byte[] canonical = SceneCanonicalizer.canonicalize(earlier);
    assertThat(SceneCanonicalizer.canonicalizeLike(earlier, canonical)).isEqualTo(earlier);

    List<Path> file = List.of(Files.write(folder.resolve("Inn.unity"), canonical));
    ProjectCanonicalizer.rewriteLike(
        file, EarlierVersions.inFile(INN), Mode.GUARDED, (done, all) -> {});
    assertThat(Files.readAllBytes(file.get(0))).isEqualTo(earlier);

    ProjectCanonicalizer.rewrite(
        file, Mode.GUARDED, (done, all) -> {}, ProjectCanonicalizer.Option.RENUMBER);
    assertThat(Files.readAllBytes(file.get(0))).isEqualTo(canonical);
  }
}
