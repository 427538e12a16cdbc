package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.DraftProject.resultOf;
import static dev.scenelink.canonicalizer.Texts.CANONICAL_ROOT;
import static dev.scenelink.canonicalizer.Texts.ROOT;

import dev.scenelink.canonicalizer.DraftProject.File;
import dev.scenelink.canonicalizer.FileResult.Status;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Which files a run takes, and which the guards leave alone. */
final class ProjectCanonicalizerTest {
  @TempDir Path root;
  private DraftProject project;

  @BeforeEach
  void makeProject() throws IOException {
    project = new DraftProject(root, 1);
  }

  private Path write(String name, String text) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private static Report guarded(Path... paths) {
    return ProjectCanonicalizer.rewrite(List.of(paths), Mode.GUARDED, (done, total) -> {});
  }

  @Test
  void unitysScratchFoldersAndGitAreSkippedButAssetsOfThoseNamesAreNot() throws IOException {
    write("Library/a.unity", ROOT);
    write("Temp/a.prefab", ROOT);
    write(".git/a.scene", ROOT);
    write("Assets/a.txt", ROOT);
    Path library = write("Assets/Library/a.unity", ROOT);
    Path temp = write("Assets/Temp/A.PREFAB", ROOT);

    assertThat(guarded(root).results().stream().map(FileResult::file))
        .containsExactly(library, temp);
  }

  @ParameterizedTest
  @EnumSource
  void oneBadFileDoesNotStopTheOthers(Mode mode) throws IOException {
    write("Assets/a.unity", "<<<<<<< HEAD\n");
    Path good = write("Assets/b.unity", ROOT);
    write("Assets/c.unity", CANONICAL_ROOT);

    assertThat(project.rewrite(mode).summary())
        .isEqualTo("3 files: 1 rewritten, 1 unchanged, 1 failed");
    assertThat(Files.readString(good)).isEqualTo(CANONICAL_ROOT);
  }

  @Test
  void aPathThatIsMissingOrOfAnotherKindFails() throws IOException {
    Report report = guarded(root.resolve("gone"), write("notes.txt", ROOT));

    assertThat(report.results().stream().map(FileResult::reason))
        .containsExactly("no such file or folder", "not a .unity, .prefab or .scene file");
  }

  @Test
  void aFileNamedTwiceIsDoneOnce() throws IOException {
    List<String> progress = new ArrayList<>();
    List<Path> paths = List.of(write("Assets/a.unity", ROOT), write("Assets/b.unity", ROOT), root);

    ProjectCanonicalizer.rewrite(paths, Mode.FORCE, (done, all) -> progress.add(done + "/" + all));

    assertThat(progress).containsExactly("1/2", "2/2").inOrder();
  }

  @ParameterizedTest
  @EnumSource
  void aCheckForetellsARunAndWritesNothing(Mode mode) throws IOException {
    File door = project.add("Door.prefab");
    project.add("Hub.unity").nest(door);
    project.save();
    Map<String, String> before = project.snapshot();

    Report check = ProjectCanonicalizer.check(List.of(root), mode, (done, total) -> {});

    assertThat(project.snapshot()).isEqualTo(before);
    assertThat(project.rewrite(mode).summary())
        .isEqualTo(check.summary().replace("would rewrite", "rewritten"));
  }

  @Test
  void aPrefabInUseIsLeftAloneEvenIfItsUserIsNotAmongThePaths() throws IOException {
    File door = project.add("Prefabs/Door.prefab");
    File spare = project.add("Prefabs/Spare.prefab");
    project.add("Catalogue.asset").referToAllOf(door);
    project.save();

    Report report = guarded(door.path, spare.path);

    assertThat(resultOf(report, door).status()).isEqualTo(Status.LEFT_ALONE);
    assertThat(resultOf(report, door).reason()).contains("Catalogue.asset refers to this prefab");
    assertThat(resultOf(report, spare).status()).isEqualTo(Status.REWRITTEN);
    project.assertWhole();
    assertThat(resultOf(project.rewrite(Mode.FORCE), door).status()).isEqualTo(Status.REWRITTEN);
  }

  @ParameterizedTest
  @CsvSource({
    "157, m_LightingDataAsset, baked lighting",
    "157, m_LightmapSnapshot, baked lighting",
    "29, m_OcclusionCullingData, baked occlusion"
  })
  void aBakedSceneKeepsItsIdsUnlessForced(int classId, String field, String reason)
      throws IOException {
    File hub = project.add("Hub.unity");
    hub.draft.add(classId).line("  ", field, ": {fileID: 2, guid: ", Texts.GUID, ", type: 2}");
    hub.nest(project.add("Door.prefab"));
    project.save();
    List<Long> ids = hub.draft.ids();

    assertThat(resultOf(project.rewrite(Mode.GUARDED), hub).reason()).contains(reason);
    assertThat(resultOf(project.rewrite(Mode.UPDATE_REFERENCES), hub).reason()).contains(reason);
    project.assertWhole();
    assertThat(hub.draft.ids()).isEqualTo(ids);
    assertThat(resultOf(project.rewrite(Mode.FORCE), hub).status()).isEqualTo(Status.REWRITTEN);
  }

  @Test
  void unitysDefaultLightingIsNoBake() throws IOException {
    File hub = project.add("Hub.unity");
    hub.draft
        .add(157)
        .line("  m_LightingDataAsset: {fileID: 20201, guid: 0000000000000000f000000000000000}");
    project.save();

    assertThat(resultOf(guarded(root), hub).status()).isEqualTo(Status.REWRITTEN);
  }
}
