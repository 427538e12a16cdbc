package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.Texts.canonical;

import dev.scenelink.canonicalizer.Draft.Document;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Documents with one key and one body, which only references tell apart. */
final class TiesTest {
  private final Draft scene = new Draft(false);

  private void assertOneOutputHoweverSaved() {
    String first = canonical(scene.text());
    Random random = new Random(1);
    for (int save = 0; save < 30; save++) {
      assertThat(canonical(scene.shuffle(random).text())).isEqualTo(first);
    }
  }

  @Test
  void equalMeshesFollowTheirUsers() {
    for (int user = 0; user < 4; user++) {
      scene.add(33).line("  user: " + user).line("  m_Mesh: ", scene.add(43));
    }

    assertOneOutputHoweverSaved();
  }

  @Test
  void equalMeshesInOneListFollowTheirPositions() {
    scene.add(114).line("  meshes: [", scene.add(43), ", ", scene.add(43), "]");

    assertOneOutputHoweverSaved();
  }

  @Test
  void equalScriptsAddedToInstancesFollowTheirOwners() {
    for (int copy = 0; copy < 3; copy++) {
      Document instance = scene.add(1001).line("  copy: " + copy);
      scene.add(114).line("  m_GameObject: ", scene.addStripped(1, 100, Texts.GUID, instance));
    }

    assertOneOutputHoweverSaved();
  }

  @Test
  void equalDocumentsFollowTheNumbersOfTheirDanglingReferences() {
    scene.add(114).line("  lost: {fileID: 901}");
    scene.add(114).line("  lost: {fileID: 902}");
    scene.add(114).line("  lost: {fileID: 0}");

    assertOneOutputHoweverSaved();
  }

  @Test
  void ringsOfEqualDocumentsFollowTheirSizes() {
    for (int size : new int[] {3, 3, 6, 2}) {
      Document first = scene.add(114);
      Document last = first;
      for (int i = 1; i < size; i++) {
        last = scene.add(114).line("  next: ", last);
      }
      first.line("  next: ", last);
    }

    assertOneOutputHoweverSaved();
  }
}
