package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the README and the docs tell users to type. */
final class Manual {
  private Manual() {}

  /** The fenced block after the comment that holds only this marker. */
  static String snippet(String page, String marker) throws IOException {
    Matcher block =
        Pattern.compile(
                "<!-- " + Pattern.quote(marker) + " -->\\s+```\\w*\\R(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(Path.of("../..", page)));
    assertWithMessage("%s in %s", marker, page).that(block.find()).isTrue();
    return block.group(1);
  }
}
