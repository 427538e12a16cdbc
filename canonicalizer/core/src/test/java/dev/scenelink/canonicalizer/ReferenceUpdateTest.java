package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.scenelink.canonicalizer.DraftProject.resultOf;
import static dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode.FORCE;
import static dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode.UPDATE_REFERENCES;
import static java.nio.file.StandardOpenOption.APPEND;

import dev.scenelink.canonicalizer.Draft.Document;
import dev.scenelink.canonicalizer.DraftProject.File;
import dev.scenelink.canonicalizer.FileResult.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ReferenceUpdateTest {
  @TempDir Path root;
  private DraftProject project;
  private File knob;
  private File door;
  private File hub;

  @BeforeEach
  void nestAKnobInADoorInAScene() throws IOException {
    project = new DraftProject(root.resolve("game"), 1);
    knob = project.add("Knob.prefab");
    door = project.add("Door.prefab");
    hub = project.add("Hub.unity");
    door.nest(knob);
    hub.nest(door);
    hub.referToAllOf(door);
  }

  private Report update() {
    return project.rewrite(UPDATE_REFERENCES);
  }

  @Test
  void inGeneratedProjectsEveryReferenceFollowsAndEveryFileEndsCanonical() throws IOException {
    for (int seed = 0; seed < 12; seed++) {
      DraftProject generated = new DraftProject(root.resolve("seed " + seed), seed);
      Random random = new Random(seed);
      List<File> prefabs = new ArrayList<>(List.of(generated.add("0.prefab")));
      for (int level = 1; level < 8; level++) {
        File prefab = generated.add(level + ".prefab");
        prefab.nest(prefabs.get(level - 1));
        prefab.nest(prefabs.get(random.nextInt(level)));
        prefabs.get(random.nextInt(level)).referTo(prefab, prefab.objects.get(4));
        prefabs.add(prefab);
      }
      generated.add("Hub.unity").nest(prefabs.get(7));
      generated.add("Catalogue.asset").referToAllOf(prefabs.get(7));
      generated.save();

      Report report = generated.rewrite(UPDATE_REFERENCES);

      assertWithMessage("seed %s", seed).that(report.summary()).isEqualTo("10 files: 10 rewritten");
      generated.assertWhole();
      assertThat(generated.rewrite(FORCE).summary()).isEqualTo("9 files: 9 unchanged");
    }
  }

  @Test
  void filesThatWereNotNamedHaveOnlyTheirReferencesUpdated() throws IOException {
    project.save();
    List<Long> sceneIds = hub.draft.ids();

    Report report =
        ProjectCanonicalizer.rewrite(List.of(knob.path), UPDATE_REFERENCES, (done, total) -> {});

    project.assertWhole();
    assertThat(knob.read()).isEqualTo(Texts.canonical(knob.read()));
    assertThat(hub.draft.ids()).isEqualTo(sceneIds);
    assertThat(resultOf(report, hub).reason()).isEqualTo("only its references are updated");
  }

  @Test
  void aScriptsDefaultReferenceInAMetaFileFollowsAndWindowsHabitsStay() throws IOException {
    project.save();
    String meta =
        """
        \uFEFFfileFormatVersion: 2\r
        guid: %s\r
        MonoImporter:\r
          defaultReferences:\r
          - knob: {fileID: %d, guid: %s, type: 3} \r
        """;
    Path file = project.root.resolve("Assets/Lever.cs.meta");
    Files.writeString(file, meta.formatted(Texts.GUID, knob.script.id, knob.guid));

    update();

    project.assertWhole();
    assertThat(Files.readString(file))
        .isEqualTo(meta.formatted(Texts.GUID, knob.script.id, knob.guid));
    assertThat(knob.script.id).isEqualTo(Texts.idOf("CO:Object0#0:114#0"));
  }

  @Test
  void aStaleReferenceStaysAndIsNotRevived() throws IOException {
    hub.referTo(door, 424242);
    hub.referTo(knob, Texts.idOf("GO:Object0#0"));
    project.save();

    Report report = update();

    project.assertWhole();
    assertThat(resultOf(report, knob).reason()).contains("would go astray");
    assertThat(resultOf(report, door).reason()).isEmpty();
  }

  @Test
  void anInstanceOfAnUnreadableSourceKeepsItsIdWhileAReferenceMayLeadThere() throws IOException {
    File model = project.add("Model.fbx");
    Document instance = knob.nest(model);
    File gate = project.add("Gate.prefab");
    gate.nest(knob);
    hub.referToAllOf(gate);
    project.save();
    Files.delete(model.path);
    long id = instance.id;

    Report report = update();

    project.assertWhole();
    assertThat(instance.id).isEqualTo(id);
    assertThat(resultOf(report, knob).reason()).contains("an instance keeps its ID");
    assertThat(resultOf(report, gate).reason()).contains("an instance keeps its ID");
    assertThat(update().count(Status.REWRITTEN)).isEqualTo(0);
  }

  @Test
  void prefabsWhoseInstancesReferToEachOtherKeepTheirIds() throws IOException {
    File gate = project.add("Gate.prefab");
    String override = "      objectReference: {fileID: ";
    gate.nest(knob).line(override, door.objects.get(0), ", guid: ", door.guid, "}");
    door.nest(knob).line(override, gate.objects.get(0), ", guid: ", gate.guid, "}");
    project.save();

    Report report = update();

    project.assertWhole();
    assertThat(resultOf(report, door).reason()).contains("cycle");
    assertThat(resultOf(report, gate).reason()).contains("cycle");
    assertThat(resultOf(report, knob).reason()).isEmpty();
  }

  @Test
  void aPrefabThatNestsItselfKeepsItsIds() throws IOException {
    knob.draft.add(1001).line("  m_SourcePrefab: {fileID: 100100000, guid: ", knob.guid, "}");
    project.save();

    assertThat(resultOf(update(), knob).reason()).contains("nests itself");
    project.assertWhole();
  }

  @Test
  void whatAnUnreadableFileRefersToKeepsItsIds() throws IOException {
    project.save();
    Files.writeString(hub.path, "<<<<<<< HEAD\n", APPEND);
    Map<String, String> before = project.snapshot();

    Report report = update();

    assertThat(project.snapshot()).isEqualTo(before);
    assertThat(resultOf(report, hub).status()).isEqualTo(Status.FAILED);
    assertThat(resultOf(report, knob).reason()).contains("Hub.unity may refer to it");
  }

  @Test
  void twoPrefabsWithOneGuidKeepTheirIds() throws IOException {
    project.save();
    Files.copy(knob.path, knob.path.resolveSibling("Copy.prefab"));
    Files.copy(Path.of(knob.path + ".meta"), knob.path.resolveSibling("Copy.prefab.meta"));

    assertThat(resultOf(update(), knob).reason()).contains("have one GUID");
    project.assertWhole();
  }

  @Test
  void aProjectThatUnityHasOpenIsRefusedEvenFromTheFolderAbove() throws IOException {
    project.save();
    Files.createFile(Files.createDirectory(project.root.resolve("Temp")).resolve("UnityLockfile"));
    Map<String, String> before = project.snapshot();

    for (Path path : List.of(project.root, root)) {
      Report report = ProjectCanonicalizer.rewrite(List.of(path), UPDATE_REFERENCES, (a, b) -> {});

      assertThat(report.results().get(0).reason()).contains("Unity has");
      assertThat(project.snapshot()).isEqualTo(before);
    }
  }

  /**
   * Their order is part of an instance's key, so sorting them would move IDs that are canonical.
   */
  @Test
  void overridesKeepTheirOrder() throws IOException {
    Document instance = hub.nest(knob);
    for (int i : new int[] {2, 0, 1}) {
      instance.line("    - target: {fileID: ", knob.objects.get(i), ", guid: ", knob.guid, "}");
    }
    project.save();

    update();

    project.assertWhole();
  }
}
