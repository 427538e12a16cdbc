package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.scenelink.canonicalizer.EditedScene.Thing;
import dev.scenelink.canonicalizer.FileResult.Status;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file that Git has keeps the IDs of its committed version. */
@Tag("slow")
final class CommittedIdsTest {
  private static final String KEEP = level(100, "Gate", "Guard", "Trap", "Well");

  @TempDir Path root;
  private TestRepository repository;
  private Path keep;

  @BeforeEach
  void commitAHandMadeScene() throws Exception {
    repository = new TestRepository(root);
    keep = write("Assets/Keep.unity", KEEP);
    repository.git("init -q -b main");
    repository.commit();
  }

  /** Numbers the objects in their order, as a generator may. */
  private static String level(long firstId, String... names) {
    EditedScene scene = new EditedScene(true);
    for (int i = 0; i < names.length; i++) {
      scene.add(scene.root, firstId + 10L * i, names[i]).x = names[i].hashCode();
    }
    return scene.text();
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.writeString(root.resolve(name), text);
  }

  private Report run(Mode mode, Option... options) {
    return ProjectCanonicalizer.rewrite(List.of(root), mode, (done, total) -> {}, options);
  }

  private String after(Path file, String text) throws IOException {
    Files.writeString(file, text);
    assertThat(run(Mode.GUARDED).count(Status.FAILED)).isEqualTo(0);
    String result = Files.readString(file);
    assertWithMessage("a second run").that(run(Mode.GUARDED).count(Status.REWRITTEN)).isEqualTo(0);
    return result;
  }

  private void assertStays(Path file, String text) throws IOException {
    assertThat(after(file, text)).isEqualTo(text);
  }

  @Test
  void anUntouchedFileStaysWithEitherLineEnding() throws IOException {
    assertStays(keep, KEEP);
    assertStays(keep, KEEP.replace("\n", "\r\n"));
  }

  @Test
  void noEditByHandIsRenumbered() throws Exception {
    for (int seed = 0; seed < 200; seed++) {
      write("Assets/" + seed + ".unity", village(new Random(seed)).text());
    }
    repository.commit();
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      EditedScene scene = village(random);
      for (int edit = 0; edit < 3; edit++) {
        editByHand(scene, random, 9000 + 10L * edit);
      }
      write("Assets/" + seed + ".unity", scene.text());
    }

    assertThat(run(Mode.GUARDED).summary()).isEqualTo("201 files: 201 unchanged");
  }

  private static EditedScene village(Random random) {
    EditedScene scene = new EditedScene(random.nextBoolean());
    for (int i = 0; i < 6; i++) {
      scene.add(scene.root, 100 + 10L * i, "House" + random.nextInt(3)).x = i;
    }
    return scene;
  }

  private static void editByHand(EditedScene scene, Random random, long freeId) {
    List<Thing> things = scene.things();
    Thing one = things.get(random.nextInt(things.size()));
    Thing other = things.get(random.nextInt(things.size()));
    switch (random.nextInt(6)) {
      case 0 -> things.forEach(each -> each.x++);
      case 1 -> scene.add(scene.root, freeId, one.name).x = one.x++;
      case 2 -> one.moveTo(one.holds(other) ? scene.root : other);
      case 3 -> one.name = "Inn";
      case 4 -> scene.delete(one);
      default -> {
        String name = one.name;
        one.name = other.name;
        other.name = name;
      }
    }
  }

  @Test
  void aRegeneratedFileGetsItsIdsBack() throws IOException {
    assertThat(after(keep, level(7000, "Gate", "Guard", "Trap", "Well"))).isEqualTo(KEEP);
    assertThat(after(keep, Texts.canonical(KEEP))).isEqualTo(KEEP);
  }

  @Test
  void equalContentIsEqualBytesWhateverTheGeneratorChose() throws IOException {
    String[] names = {"Lamp", "Gate", "Guard", "Trap", "Well"};
    String first = after(keep, level(7000, names));

    assertThat(first).containsMatch("&110\nGameObject:\n(  .*\n)*?  m_Name: Guard");
    assertThat(after(keep, level(100, names))).isEqualTo(first);
    assertThat(after(keep, Texts.canonical(level(100, names)))).isEqualTo(first);
  }

  @Test
  void whereAToolRebuiltMostOfASceneAnEditedObjectKeepsItsOwnId() throws IOException {
    EditedScene scene = new EditedScene(true);
    scene.add(scene.root, 100, "Portcullis");
    List.of("Guard", "Trap", "Well")
        .forEach(name -> scene.add(scene.root, 10L * name.hashCode(), name).x = name.hashCode());

    assertThat(Texts.ids(after(keep, scene.text()))).isEqualTo(Texts.ids(KEEP));
  }

  @Test
  void aNewFileGetsCanonicalIdsEvenIfStaged() throws Exception {
    Path inn = write("Assets/Inn.unity", KEEP);
    repository.git("add -A");

    assertThat(after(inn, KEEP)).isEqualTo(Texts.canonical(KEEP));
  }

  @Test
  void aMovedFileIsNotNew() throws Exception {
    Path moved = Files.move(keep, root.resolve("Assets/The [old] keep #1.unity"));

    assertStays(moved, KEEP.replace("Guard", "Captain"));
  }

  @Test
  void aFileThatAMergeBringsIsNotNew() throws Exception {
    String inn = level(500, "Table");
    repository.git("checkout -q -b side");
    Path file = write("Assets/Inn.unity", inn);
    repository.commit();
    repository.git("checkout -q main");
    repository.git("merge -q --no-ff --no-commit side");

    assertStays(file, inn);
  }

  @Test
  void aRepositoryWithinAnotherAnswersForItsOwnFiles() throws Exception {
    Path file = write("Assets/Shared/Inn.unity", KEEP);
    TestRepository inner = new TestRepository(file.getParent());
    inner.git("init -q");
    inner.commit();

    assertStays(file, KEEP);
  }

  @Test
  void aFileInGitLfsIsKnownByItsDigest() throws Exception {
    byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(keep));
    String oid = "oid sha256:" + HexFormat.of().formatHex(digest);
    Files.writeString(keep, "version https://git-lfs.github.com/spec/v1\n" + oid + "\nsize 9\n");
    repository.commit();

    assertStays(keep, KEEP);
  }

  @Test
  void whereGitCannotAnswerNothingIsRenumbered() throws IOException {
    Files.writeString(root.resolve(".git/config"), "[broken");

    assertThat(run(Mode.GUARDED).results().get(0).toString())
        .contains("failed: Git cannot say what is committed");
    assertThat(Files.readString(keep)).isEqualTo(KEEP);
  }

  @Test
  void renumberingIsAskedFor() throws IOException {
    List<Runnable> ways =
        List.of(
            () -> run(Mode.GUARDED, Option.RENUMBER),
            () -> run(Mode.UPDATE_REFERENCES),
            () -> run(Mode.FORCE));
    for (Runnable way : ways) {
      Files.writeString(keep, KEEP);
      way.run();
      assertThat(Files.readString(keep)).isEqualTo(Texts.canonical(KEEP));
    }
  }

  @Test
  void aGlobalObjectIdIsMendedButNeverBroken() throws IOException {
    String regenerated = level(7000, "Gate", "Guard", "Trap", "Well");
    write("Assets/Keep.unity.meta", "guid: " + Texts.GUID + "\n");
    String quest = "{\"giver\": \"GlobalObjectId_V1-2-" + Texts.GUID + "-%d-0\"}";

    write("Assets/quest.json", quest.formatted(7010));
    assertStays(keep, regenerated);

    write("Assets/quest.json", quest.formatted(110));
    assertThat(after(keep, regenerated)).isEqualTo(KEEP);
  }
}
