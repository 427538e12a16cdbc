package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.DraftProject.resultOf;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.scenelink.canonicalizer.DraftProject.File;
import dev.scenelink.canonicalizer.FileResult.Status;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Prefabs keep their IDs when something that cannot be updated, or read, may depend on them. */
final class GuardsTest {
  private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/v1\nsize 9\n";

  @TempDir Path root;
  private DraftProject project;
  private File cone;
  private File pine;
  private File spare;

  @BeforeEach
  void nestAConeInAPine() throws IOException {
    project = new DraftProject(root, 1);
    cone = project.add("Cone.prefab");
    pine = project.add("Pine.prefab");
    spare = project.add("Spare.prefab");
    pine.nest(cone);
    project.save();
  }

  private Path write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.write(root.resolve(name), bytes);
  }

  private Path write(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @EnumSource(names = {"GUARDED", "UPDATE_REFERENCES"})
  void aSceneThatAGlobalObjectIdNamesKeepsItsIdsAndSoDoItsPrefabs(Mode mode) throws IOException {
    File hub = project.add("Hub.unity");
    hub.nest(pine);
    project.save();
    write(
        "Assets/Quest.asset",
        "%YAML 1.1\n--- !u!114 &1\nA:\n  a: GlobalObjectId_V1-2-"
            + hub.guid
            + "-18446744073709551615-0\n");
    List<String> before = List.of(hub.read(), pine.read(), cone.read());

    Report report = project.rewrite(mode);

    assertThat(DraftProject.resultOf(report, hub).reason())
        .startsWith("Assets/Quest.asset names one of its objects");
    assertThat(List.of(hub.read(), pine.read(), cone.read())).isEqualTo(before);
    assertThat(spare.read()).isEqualTo(Texts.canonical(spare.read()));
  }

  private String userOfPine() {
    return "%YAML 1.1\n--- !u!114 &1\nA:\n  a: {fileID: 5, guid: " + pine.guid + ", type: 3}\n";
  }

  /** An asset with a header of some version, or of none, and the pine's GUID at an offset. */
  private byte[] binary(int version, int guidOffset) {
    ByteBuffer asset = ByteBuffer.allocate(guidOffset + 200).putInt(8, version);
    if (version >= 22) {
      asset.putLong(24, asset.capacity()).putLong(32, guidOffset + 16);
    } else {
      asset.putInt(4, asset.capacity()).putInt(12, guidOffset + 16);
    }
    return asset
        .put(guidOffset, HexFormat.of().parseHex(pine.guid.replaceAll("(.)(.)", "$2$1")))
        .array();
  }

  private void assertPineAndConeKeepTheirIds(String reason) throws IOException {
    List<String> before = List.of(pine.read(), cone.read());

    FileResult guarded = resultOf(project.rewrite(Mode.GUARDED), pine);
    Report update = project.rewrite(Mode.UPDATE_REFERENCES);

    assertThat(List.of(pine.read(), cone.read())).isEqualTo(before);
    assertThat(guarded.status()).isEqualTo(Status.LEFT_ALONE);
    assertThat(resultOf(update, pine).status()).isEqualTo(Status.LEFT_ALONE);
    assertThat(resultOf(update, pine).reason()).contains(reason);
    assertThat(resultOf(update, cone).reason()).contains(reason);
  }

  private void assertOnlyPineAndConeKeepTheirIds(String reason) throws IOException {
    assertPineAndConeKeepTheirIds(reason);
    assertThat(spare.read()).isEqualTo(Texts.canonical(spare.read()));
    assertThat(resultOf(project.rewrite(Mode.FORCE), pine).status()).isEqualTo(Status.REWRITTEN);
  }

  @ParameterizedTest
  @CsvSource({
    "Hills.asset, 17, 53",
    "Hills.asset, 22, 65530",
    "Hills.asset, 0, 200000",
    "Hills.anything, 22, 131050",
    "Hills.unity, 22, 60"
  })
  void aBinaryAssetHoldsWhatItNames(String name, int version, int offset) throws IOException {
    write("Assets/" + name, binary(version, offset));

    assertThat(resultOf(project.rewrite(Mode.GUARDED), pine).reason()).contains(name);
    assertOnlyPineAndConeKeepTheirIds("Assets/" + name);
  }

  @Test
  void texturesAndTheDataOfBinaryAssetsAreNotSearched() throws IOException {
    write("Assets/Bark.png", binary(22, 60));
    write("Assets/Bark.raw", binary(0, 60));
    write("Assets/Noise.asset", ByteBuffer.wrap(binary(22, 200_000)).putLong(32, 4096).array());

    assertThat(project.rewrite(Mode.UPDATE_REFERENCES).summary()).isEqualTo("3 files: 3 rewritten");
  }

  /** The files are sparse, so they take no room on the disk. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void ofFiveGigabytesOfAssetsHardlyAnyAreRead() throws IOException {
    long size = 512 << 20;
    byte[] terrain = ByteBuffer.wrap(binary(22, 60)).putLong(24, size).array();
    for (String name :
        List.of(
            "a.png",
            "a.psd",
            "a.exr",
            "a.wav",
            "a.ogg",
            "a.fbx",
            "a.bytes",
            "a.raw",
            "Hills.asset",
            "Dunes.asset")) {
      Path path = write("Assets/" + name, name.endsWith(".asset") ? terrain : new byte[0]);
      try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
        file.setLength(size);
      }
    }
    long before = bytesReadByThisProcess();

    assertPineAndConeKeepTheirIds("Dunes.asset");

    assertThat(bytesReadByThisProcess() - before).isLessThan(10L << 20);
  }

  private static long bytesReadByThisProcess() throws IOException {
    Path counters = Path.of("/proc/self/io");
    assumeTrue(Files.isReadable(counters));
    return Long.parseLong(Files.readAllLines(counters).get(0).replace("rchar: ", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "157 | m_LightingDataAsset: {fileID: 2, guid: 0123456789abcdef0123456789abcdef} | baked lighting",
        "29 | m_OcclusionCullingData: {fileID: \"2\", guid: \"0123\"} | baked occlusion"
      })
  void aBakeHoldsThePrefabsInItsScene(int classId, String field, String reason) throws IOException {
    File room = project.add("Room.unity");
    room.draft.add(classId).line("  ", field);
    room.nest(pine);
    project.save();

    assertOnlyPineAndConeKeepTheirIds("Room.unity: that scene has " + reason);
  }

  @ParameterizedTest
  @CsvSource({
    "'<<<<<<< ours/guid: @/=======/guid: 0123456789abcdef0123456789abcdef/>>>>>>> b/', merge conflict",
    "'guid: 0123456789abcdef0123456789abcdef/guid: @/', one GUID",
    "'fileFormatVersion: 2/gu', one GUID",
    "'', one GUID"
  })
  void aMetaFileThatLeavesTheGuidInDoubtHoldsItsPrefab(String meta, String reason)
      throws IOException {
    write("Assets/Pine.prefab.meta", meta.replace("/", "\r\n").replace("@", pine.guid));

    assertThat(resultOf(project.rewrite(Mode.GUARDED), pine).reason()).contains(reason);
    assertOnlyPineAndConeKeepTheirIds("Pine.prefab.meta");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a.asset | `  a: '{\"obj\":{\"fileID\":-5,\"guid\":\"@\",\"type\":3}}'`",
        "a.asset | `  a: \"{\\\"fileID\\\":5,\\\"guid\\\":\\\"@\\\"}\"`",
        "a.asset | `  a: {fileID: \"5\", guid: '@'}`",
        "a.asset | `  a: GlobalObjectId_V1-1-@-5-0`",
        "a.json | {\"fileID\": 5, \"guid\": \"@\"}",
        "a.uxml | <a b=\"project://database/Pine.prefab?fileID=5&amp;guid=@&amp;type=3\"/>"
      })
  void aReferenceInTextThatCannotBeUpdatedHoldsItsPrefab(String name, String text)
      throws IOException {
    write("Assets/" + name, text.replace("@", pine.guid));

    assertOnlyPineAndConeKeepTheirIds("in text that cannot be updated");
  }

  @Test
  void aMentionOfTheWholePrefabHoldsNothingInAnUpdate() throws IOException {
    String text = "a: {\"fileID\": 100100000, \"guid\": \"@\"}\nb: {fileID: 0, guid: @}\nguid: @\n";
    write("Assets/a.asset", text.replace("@", pine.guid));

    assertThat(project.rewrite(Mode.UPDATE_REFERENCES).summary()).isEqualTo("3 files: 3 rewritten");
  }

  @Test
  void anAssetWhoseFirstLineIsAConflictHoldsWhatItNames() throws IOException {
    write("Assets/Loot.asset", "<<<<<<< ours\n" + userOfPine());

    assertOnlyPineAndConeKeepTheirIds("Loot.asset may refer to it");
  }

  @Test
  void anAssetInUtf16HoldsWhatItNames() throws IOException {
    write("Assets/Loot.asset", userOfPine().getBytes(UTF_16));

    assertOnlyPineAndConeKeepTheirIds("UTF-16");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Hills.asset", "Forest.unity"})
  void anAssetThatWasNotFetchedHoldsEveryPrefab(String name) throws IOException {
    write("Assets/" + name, LFS_POINTER);

    assertPineAndConeKeepTheirIds(name + " may refer to it but is a Git LFS pointer");
    assertThat(resultOf(project.rewrite(Mode.GUARDED), spare).reason()).contains("git lfs pull");
  }

  @Test
  void aTextureThatWasNotFetchedHoldsNothing() throws IOException {
    write("Assets/Bark.png", LFS_POINTER);

    assertThat(resultOf(project.rewrite(Mode.GUARDED), pine).status()).isEqualTo(Status.REWRITTEN);
  }

  @Test
  void whatIsNoPartOfTheProjectIsNotRead() throws IOException {
    for (String name : List.of(".vs/a", "Builds/a.unity", "Logs/a", "Assets/.vs/a", "Game.db")) {
      write(name, userOfPine());
    }

    Report report = project.rewrite(Mode.GUARDED);

    assertThat(report.results()).hasSize(3);
    assertThat(resultOf(report, pine).status()).isEqualTo(Status.REWRITTEN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Packages/trees", "ProjectSettings", "Local/trees", "Assets/Samples~"})
  void packagesAndSettingsArePartOfTheProject(String folder) throws IOException {
    write("Packages/manifest.json", "{\"dependencies\": {\"trees\": \"file:../Local/trees\"}}");
    write(folder + "/a.asset", userOfPine());

    assertThat(resultOf(project.rewrite(Mode.GUARDED), pine).reason()).startsWith(folder);
  }

  @Test
  void aPrefabThatIsNamedOutsideTheProjectsFoldersIsGuardedByItsNeighbours() throws IOException {
    write("Drafts/Users/a.asset", userOfPine());
    Files.move(Path.of(pine.path + ".meta"), root.resolve("Drafts/Pine.prefab.meta"));
    Path moved = Files.move(pine.path, root.resolve("Drafts/Pine.prefab"));

    Report report = ProjectCanonicalizer.rewrite(List.of(moved), Mode.GUARDED, (done, all) -> {});

    assertThat(report.results().get(0).reason()).startsWith("Drafts/Users/a.asset refers");
  }

  @ParameterizedTest
  @EnumSource(names = {"GUARDED", "FORCE"})
  void aNamedSceneIsRewrittenWithAWarningWhileUnityIsOpen(Mode mode) throws IOException {
    Path scene = write("Assets/Hub.unity", Texts.ROOT);
    write("Temp/UnityLockfile", "");

    assertThat(ProjectCanonicalizer.check(List.of(root), mode, (a, b) -> {}).warnings()).isEmpty();
    List<String> warnings =
        ProjectCanonicalizer.rewrite(List.of(scene), mode, (a, b) -> {}).warnings();

    assertThat(Files.readString(scene)).isEqualTo(Texts.CANONICAL_ROOT);
    assertThat(warnings).hasSize(1);
    assertThat(warnings.get(0)).contains("reopen");
    assertThat(ProjectCanonicalizer.rewrite(List.of(scene), mode, (a, b) -> {}).warnings())
        .isEmpty();
  }

  /** Windows cannot replace a file that is being read, even by the same program. */
  @Test
  void noFileIsReplacedBeforeTheProjectHasBeenRead() throws IOException {
    List<Path> scenes = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      scenes.add(write("Assets/A" + i + ".unity", Texts.ROOT));
    }
    List<Long> rewrittenEarly = new ArrayList<>();

    ProjectCanonicalizer.rewrite(
        List.of(root),
        Mode.GUARDED,
        (done, total) -> {
          if (done == 3) {
            rewrittenEarly.add(
                scenes.stream().filter(s -> s.toFile().length() != Texts.ROOT.length()).count());
          }
        });

    assertThat(rewrittenEarly).containsExactly(0L);
  }
}
