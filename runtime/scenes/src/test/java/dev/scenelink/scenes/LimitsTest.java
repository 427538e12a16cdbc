package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.scenes.Game.Panel;
import dev.scenelink.scenes.Game.Sign;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is within a limit works, and what is past it is refused at once. */
final class LimitsTest {
  @TempDir Path folder;
  private final Fixture game = new Fixture();

  private Scene chain(int depth) {
    Scene scene = game.scenes.create("deep");
    GameObject object = scene.spawn("1");
    for (int level = 2; level <= depth; level++) {
      object = object.spawn(Integer.toString(level));
    }
    return scene;
  }

  @Test
  void aFileThatIsTooLargeIsRefusedUnread() throws IOException {
    Path file = folder.resolve("huge.scene");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength((512L << 20) + 1);
    }

    assertThat(assertThrows(SceneFormatException.class, () -> game.scenes.load(file)).reason())
        .contains("larger than 512 MiB");
    try (InputStream in = Files.newInputStream(file)) {
      assertThrows(SceneFormatException.class, () -> game.scenes.format().read(in, "huge"));
      assertThat(in.available()).isEqualTo((512 << 20) + 1);
    }
  }

  @Test
  void theDeepestHierarchyThatSavesAlsoLoads() throws IOException {
    assertThat(game.reload(chain(1024)).objects()).hasSize(1024);
  }

  @Test
  void aDeeperHierarchyIsNotSaved() {
    Scene scene = chain(1025);

    assertThat(assertThrows(LinkException.class, () -> game.save(scene)))
        .hasMessageThat()
        .containsMatch("\"deep\" cannot be saved.*1,?024");
  }

  @Test
  void aDeeperHierarchyIsNotLoaded() {
    StringBuilder text = new StringBuilder(Fixture.sceneWith("sign"));
    text.insert(text.indexOf("--- !u!114"), "  m_Children: [{fileID: 4}]\n");
    for (int id = 4; id < 4 + 2 * 1024; id += 2) {
      text.append(
          """
          --- !u!1 &%s
          GameObject: {m_Name: x}
          --- !u!4 &%s
          Transform: {m_GameObject: {fileID: %1$s}, m_Father: {fileID: %s}, m_Children: [{fileID: %s}]}
          """
              .formatted(id + 1, id, id - 2, id + 2));
    }

    assertThat(assertThrows(SceneFormatException.class, () -> game.read(text.toString())).reason())
        .contains("more than 1024 levels");
  }

  @Test
  void valuesThatAreNestedTooDeeplyDoNotOverflowTheStack() {
    for (String nest :
        List.of("[".repeat(50_000), "{a: ".repeat(50_000), "\n" + "- ".repeat(50_000))) {
      String text = Fixture.sceneWith("old", "x: " + nest);

      assertThat(assertThrows(SceneFormatException.class, () -> game.read(text)).reason())
          .contains("more than 64 levels");
    }
  }

  @Test
  void aStringMayBeLargerThanTheYamlLibrarysDefaultLimit() throws IOException {
    Scene scene = game.scenes.create("book");
    String book = "A line of the book.\n".repeat(200_000);
    scene.spawn("Book").add(new Sign()).text = book;

    assertThat(game.reload(scene).get("Book").get(Sign.class).text.equals(book)).isTrue();
  }

  @Test
  void aLinkInASlotPastTheLastIsRefusedWithTheLimit() {
    Scene hub = game.scenes.create("hub");
    Panel panel = hub.spawn("Panel").add(new Panel());
    panel.anything = new Object[(1 << 20) + 1];
    panel.anything[1 << 20] = game.scenes.create("dungeon").spawn("Gate");

    assertThat(assertThrows(LinkException.class, () -> game.save(hub)))
        .hasMessageThat()
        .contains("a slot is a number from 0 to 1048575");
  }
}
