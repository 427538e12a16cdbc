package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.processor.internal.rules.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProblemTest {
  @Test
  void theManualExplainsEveryProblemAndNoOther() throws IOException {
    Stream<String> tags =
        Pattern.compile("`(SceneLink\\w+)`")
            .matcher(Files.readString(Path.of("../../docs/troubleshooting.md")))
            .results()
            .map(found -> found.group(1));

    assertThat(tags)
        .containsExactlyElementsIn(Stream.of(Problem.values()).map(Problem::tag).toList());
  }

  @Test
  void everyProblemIsExpectedBySomeTest() throws IOException {
    StringBuilder tests = new StringBuilder();
    for (String folder : new String[] {"src/test/java", "../ksp/src/test/java"}) {
      try (Stream<Path> files = Files.walk(Path.of(folder))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          tests.append(Files.readString(file));
        }
      }
    }

    assertThat(Stream.of(Problem.values()).filter(p -> tests.indexOf("Problem." + p.name()) < 0))
        .isEmpty();
  }
}
