package dev.scenelink.compatibility;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every class, member, flag and plugin parameter of the release is still there. */
@Tag("slow")
class ReleasedApiIT {
  @TempDir Path folder;

  @ParameterizedTest
  @FieldSource("dev.scenelink.compatibility.Release#PUBLISHED")
  void aPublishedJarHasNoSourceOrBinaryBreak(String module) {
    List<String> breaks = ApiBreaks.between(Release.jar(module), ClassPaths.todaysJar(module));

    assertThat(breaks.stream().filter(each -> !isTheProcessorsOwn(each)).toList()).isEmpty();
  }

  private static boolean isTheProcessorsOwn(String aBreak) {
    return aBreak.startsWith("dev.scenelink.processor.")
        && !aBreak.startsWith("dev.scenelink.processor.SceneLinkProcessor");
  }

  @Test
  void aRemovedClassIsABreak() throws IOException {
    Path damaged =
        ClassPaths.todaysJarWithout("runtime", "dev.scenelink.runtime.LinkState", folder);

    assertThat(ApiBreaks.between(Release.jar("runtime"), damaged))
        .contains("dev.scenelink.runtime.LinkState: CLASS_REMOVED");
  }

  @Test
  void onlyChangesThatAnOldProgramCanMeetAreBreaks() throws IOException {
    Path before =
        jarOf(
            "before",
            """
            public class Api {
              public interface Engine {}
              public @interface Mark {}
              public enum State { ON }
              public static class Made { public Made() {} public Made(int size) {} Made(long id) {} }
              interface Hidden { record Part() {} }
              public void load() {}
              public void save() {}
            }
            """);
    Path after =
        jarOf(
            "after",
            """
            public class Api {
              public interface Engine { void must(); default void may() {} }
              public @interface Mark { boolean optional() default false; }
              public enum State { ON, OFF }
              public static class Made { public Made() {} }
              public void load() throws Exception {}
              public void reload() {}
            }
            """);

    assertThat(ApiBreaks.between(before, after))
        .containsExactly(
            "Api$Engine.must: METHOD_ADDED_TO_INTERFACE",
            "Api$Made constructor: CONSTRUCTOR_REMOVED",
            "Api$State.OFF: ENUM_CONSTANT_ADDED",
            "Api.load: METHOD_NOW_THROWS_CHECKED_EXCEPTION",
            "Api.save: METHOD_REMOVED");
  }

  @ParameterizedTest
  @ValueSource(strings = {"canonicalize", "watch", "check", "graph"})
  void aCommandKeepsItsFlags(String command) throws IOException {
    List<String> released = flags(List.of(Release.file("tools/cli/target/scenelink.jar")), command);

    assertThat(released).contains("--help");
    assertThat(flags(ClassPaths.today(), command)).containsAtLeastElementsIn(released);
  }

  @Test
  void theMavenGoalsKeepTheirParameters() throws IOException {
    List<String> released = parameters(Release.jar("tools/maven-plugin"));

    assertThat(released).contains("check <name>paths</name>");
    assertThat(parameters(ClassPaths.todaysJar("tools/maven-plugin")))
        .containsAtLeastElementsIn(released);
  }

  private List<String> flags(List<Path> classPath, String command) throws IOException {
    String help =
        Program.java(folder, classPath, "dev.scenelink.cli.SceneLink", command, "--help")
            .succeeds();
    return matches("(?<=[ \\[])--?[a-zA-Z][\\w-]*", help);
  }

  /** Each parameter's name and user property, after the name of its goal. */
  private static List<String> parameters(Path plugin) throws IOException {
    List<String> all = new ArrayList<>();
    try (FileSystem jar = FileSystems.newFileSystem(plugin)) {
      String descriptor = Files.readString(jar.getPath("META-INF/maven/plugin.xml"));
      for (String mojo : matches("(?s)<mojo>.*?</mojo>", descriptor)) {
        String goal = matches("(?<=<goal>)\\w+", mojo).get(0);
        matches("<name>\\w+</name>|\\$\\{scenelink[\\w.]+}", mojo)
            .forEach(name -> all.add(goal + " " + name));
      }
    }
    return all;
  }

  private static List<String> matches(String pattern, String text) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .distinct()
        .toList();
  }

  private Path jarOf(String name, String source) throws IOException {
    Path classes = Files.createDirectory(folder.resolve(name));
    Path file = Files.writeString(classes.resolve("Api.java"), source);
    ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", file.toString());
    Path jar = folder.resolve(name + ".jar");
    java.util.spi.ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
    return jar;
  }
}
