package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.scenes.Game.Sign;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A save keeps what a person has typed beside the values. */
final class CommentsTest {
  private static final String SIGN =
      Fixture.sceneWith(
          "sign",
          "# Agreed with the writer",
          "text: 'Room #1' # Keep it short",
          "lines:",
          "- up",
          "# A lie",
          "- down # 😀 for now");

  private final Fixture game = new Fixture();

  @Test
  void aCommentAtEveryPlaceStaysThere() throws IOException {
    String typed = Sample.frozen().replace("\n", " # é\n# note\n");

    Scene scene = game.load(typed.replace("\n", "\r\n"));
    String saved = game.save(scene);

    assertThat(saved.substring(saved.indexOf("---")).replaceAll("(?m)^ +#", "#"))
        .isEqualTo(typed.substring(typed.indexOf("---")));
    assertThat(saved).contains("2011:\n# é\n# note\n# é\n# note\n---");
    assertThat(game.save(game.reload(scene))).isEqualTo(saved);
  }

  @Test
  void commentsStayWithTheirFieldsThroughAnEdit() throws IOException {
    Scene scene = game.load(SIGN);
    Sign sign = scene.get("Thing").get(Sign.class);
    sign.text = "Hall";
    sign.lines.add(0, "left");

    assertThat(game.save(scene))
        .contains(
            """
              # Agreed with the writer
              text: Hall # Keep it short
              # A lie
              lines: [left, up, down] # 😀 for now
            """);
  }

  @Test
  void aHashInAValueIsNoComment() throws IOException {
    Scene scene = game.load(Fixture.sceneWith("sign", "text: | # Typed", "  # Title"));
    scene.get("Thing").get(Sign.class).text = "Hall";

    String saved = game.save(scene);

    assertThat(saved).contains("text: Hall # Typed\n");
    assertThat(saved).doesNotContain("Title");
  }

  @Test
  void commentsMoveWithTheirObject() throws IOException {
    Scene scene = game.load(SIGN);
    Scene attic = game.scenes.create("attic");

    scene.get("Thing").moveTo(attic);

    assertThat(game.save(attic)).contains("# Keep it short");
    assertThat(game.save(scene)).doesNotContain("#");
  }

  @Test
  void renewingACopyKeepsItsComments(@TempDir Path folder) throws IOException {
    Path copy = Files.writeString(folder.resolve("copy.scene"), SIGN);
    Path original = Files.writeString(folder.resolve("original.scene"), SIGN);

    SceneCheck.of(List.of(copy, original)).renewScene(copy, "copy");

    assertThat(Files.readString(copy)).contains("# A lie\n  - down # 😀 for now\n");
  }
}
