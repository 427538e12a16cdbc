package dev.scenelink.samples.demo;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the README and the manual true to the code that the build compiles. */
class DocsTest {
  private static final Path ROOT = Path.of("../..");
  private static final Pattern QUOTED_BLOCK =
      Pattern.compile("(?s)(?:<!-- from: (\\S+) -->\\s*```\\w+|```java)\\R(.*?)```");
  private static final Pattern RELATIVE_LINK =
      Pattern.compile("]\\((?!\\w+:)([^)#]*)(?:#([^)]+))?\\)");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      return Stream.concat(Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")), docs)
          .filter(file -> file.toString().endsWith(".md"))
          .sorted()
          .toList();
    }
  }

  /** The tutorial is its own source: {@code TutorialIT} compiles and runs its blocks. */
  static Stream<Path> pagesThatQuote() throws IOException {
    return pages().stream().filter(page -> !page.endsWith("tutorial.md"));
  }

  /**
   * A block names its source in a comment before it, as each Java block must. A line of {@code //
   * ...} skips lines.
   */
  @ParameterizedTest
  @MethodSource("pagesThatQuote")
  void everyExampleIsQuotedFromASourceFile(Path page) throws IOException {
    Matcher block = QUOTED_BLOCK.matcher(Files.readString(page));
    while (block.find()) {
      assertWithMessage("the source named before\n%s", block.group(2))
          .that(block.group(1))
          .isNotNull();
      String rest = flatten(Files.readString(ROOT.resolve(block.group(1))));
      for (String part : block.group(2).split("(?m)^\\s*// \\.\\.\\.$", -1)) {
        String quoted = flatten(part);
        assertWithMessage(block.group(1)).that(rest).contains(quoted);
        rest = rest.substring(rest.indexOf(quoted) + quoted.length());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFileAndItsHeading(Path page) throws IOException {
    Matcher link = RELATIVE_LINK.matcher(Files.readString(page));
    while (link.find()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertWithMessage(link.group()).that(Files.exists(target)).isTrue();
      if (link.group(2) != null) {
        assertWithMessage(link.group()).that(anchorsOf(target)).contains(link.group(2));
      }
    }
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(heading -> heading.replaceAll("[^\\w -]", "").strip().replace(' ', '-'))
        .map(anchor -> anchor.toLowerCase(Locale.ROOT))
        .toList();
  }

  private static String flatten(String code) {
    return code.lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining("\n"));
  }
}
