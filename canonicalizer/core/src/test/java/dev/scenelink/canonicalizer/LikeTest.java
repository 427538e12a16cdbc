package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.FileResult.Status;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LikeTest {
  private static String like(String earlier, String text) {
    return new String(
        SceneCanonicalizer.canonicalizeLike(earlier.getBytes(UTF_8), text.getBytes(UTF_8)), UTF_8);
  }

  private static String guards(long firstId, int... places) {
    EditedScene scene = new EditedScene(true);
    for (int x : places) {
      scene.add(scene.root, firstId + 10L * x, "Guard").x = x;
    }
    return scene.text();
  }

  @Test
  void namesakesGetTheirOwnIdsBackWhenOneHasGone() {
    assertThat(like(guards(100, 1, 2, 3), guards(7000, 2, 3))).isEqualTo(guards(100, 2, 3));
  }

  @Test
  void aNewObjectDoesNotInheritTheIdOfOneThatIsGone() {
    String earlier = Texts.canonical(guards(100, 1, 2));

    List<Long> withoutFirst = Texts.ids(like(earlier, guards(100, 2)));
    List<Long> withOthers =
        new ArrayList<>(Texts.ids(like(earlier, guards(100, 2) + Texts.object(5, "Lamp", 0, ""))));

    withOthers.retainAll(Texts.ids(earlier));
    assertThat(withOthers).isEqualTo(withoutFirst);
  }

  @Test
  void aDanglingReferenceIsNotRevived() {
    String text =
        like(Texts.ROOT, Draft.HEAD + Texts.object(70, "Root", 0, "  lost: {fileID: 10}\n"));

    assertThat(text).contains("lost: {fileID: 10}");
    assertThat(Texts.ids(text)).doesNotContain(10L);
    assertThat(Texts.ids(text)).contains(11L);
  }

  @Test
  void aBuiltInSceneSaysThatItKeepsItsIds() {
    UnaryOperator<String> builtIn =
        text -> text.replace("SceneRoots:\n", "SceneRoots:\n  m_Format: 1\n");
    String earlier = Texts.canonical(builtIn.apply(guards(100, 1, 2)));

    assertThat(like(earlier, builtIn.apply(guards(900, 1, 2)))).isEqualTo(earlier);
    assertThat(like(earlier, builtIn.apply(guards(900, 2)))).contains("m_Format: 2");
  }

  @Test
  void aPrefabInUseGetsItsIdsBackUnlessAFileUsesTheNewOnes(@TempDir Path project)
      throws IOException {
    Path assets = Files.createDirectories(project.resolve("Assets"));
    Path prefab = Files.writeString(assets.resolve("Door.prefab"), Texts.CANONICAL_ROOT);
    Files.writeString(assets.resolve("Door.prefab.meta"), "guid: " + Texts.GUID + "\n");
    Path user = assets.resolve("Doors.asset");
    String uses =
        Draft.HEAD
            + Texts.script(5, 0, "  door: {fileID: ID, guid: " + Texts.GUID + ", type: 3}\n");
    Supplier<FileResult> run =
        () ->
            ProjectCanonicalizer.rewriteLike(
                    List.of(prefab),
                    file -> Texts.ROOT.getBytes(UTF_8),
                    Mode.GUARDED,
                    (done, total) -> {})
                .results()
                .get(0);

    Files.writeString(user, uses.replace("ID,", "423249860,"));
    assertThat(run.get().reason()).startsWith("Assets/Doors.asset refers to this prefab's new IDs");

    Files.writeString(user, uses.replace("ID,", "11,"));
    assertThat(run.get().status()).isEqualTo(Status.REWRITTEN);
    assertThat(Files.readString(prefab)).isEqualTo(Texts.ROOT);
  }
}
