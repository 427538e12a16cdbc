package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.CompilationSubject;
import com.google.testing.compile.Compiler;
import dev.scenelink.processor.testing.Javac;
import dev.scenelink.processor.testing.Project;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The defaults in the description, which must not depend on what a build shows of a class. */
class InitialValuesTest {
  private static final String BASE =
      """
      class Base {
        enum Metal { IRON, GOLD }
        record Tint(float r, float g, float b, float a) {}
        record Cell(int x, int y) {}
        static final int MOST = -40_000;
        // int most = 1;
        char brace = '}';
        int other = hashCode() > 0 ? 1 : 2;
        @LevelProperty boolean locked;
        @LevelProperty int most = MOST, octal = 010;
        @LevelProperty long seed = 0xffffffffL;
        @LevelProperty float weight = 1e-1f;
        @LevelProperty double worth = 2;
        @LevelProperty Integer boxed = 7;
        @LevelProperty String label = "a\\t\\u00e9${b}";
        @LevelProperty Metal metal = Metal.GOLD;
        @LevelProperty Tint tint = new Tint(1, .5f, 0, 1);
        @LevelProperty Cell exit = new Base.Cell(-1, 300);
        @LevelProperty List<String> tags = new ArrayList<>();
        @LevelProperty int[] widths = new int[0];
        @LevelProperty int built;
        Base() { this.built = 4; prepare(); }
        void prepare() { other = 3; }
        void lock() { locked = true; most = 2; }
      }
      """;
  private static final String DOOR =
      "@LevelType class Door extends Base { Door() { locked = true; } Door(boolean given) { locked = given; lock(); } }";
  private static final String DEFAULTS =
      """
      true; -40000; 8; 4294967295; 0.1; 2.0; 7; "a\\u0009\\u00e9${b}"; "GOLD"; "#ffff8000"; \
      {"x": -1, "y": 300}; []; []; 4; 0; 0""";

  private static String description(Project project) throws IOException {
    return Files.readString(project.classes.resolve("META-INF/scenelink/game.Links.json"));
  }

  private static String defaultsIn(String description) {
    return Pattern.compile("\"default\": (.*)}")
        .matcher(description)
        .results()
        .map(found -> found.group(1))
        .collect(joining("; "));
  }

  @Test
  void theyAreReadFromSourceAndThenFromClassFiles(@TempDir Path folder) throws IOException {
    Project project = new Project(folder, "-Ascenelink.entry=game.Links");

    project.compile(BASE, DOOR);
    assertThat(defaultsIn(description(project))).isEqualTo(DEFAULTS);

    project.compile("@LevelType class Lever {}");
    assertThat(description(project)).contains("game.Lever");
    assertThat(defaultsIn(description(project))).isEqualTo(DEFAULTS);
  }

  @Test
  void aTypeThatLosesItsAnnotationLeavesTheDescription(@TempDir Path folder) throws IOException {
    Project project = new Project(folder, "-Ascenelink.entry=game.Links");
    project.compile("@LevelType class Door { @Saved boolean open; }");

    project.compile("class Door { @Saved boolean open; }");

    assertThat(description(project)).contains("\"types\": []");
  }

  @Test
  void aCompiledClassThatComputesOneIsAskedForIt(@TempDir Path folder) throws IOException {
    Project library = new Project(folder.resolve("library"));
    library.compile(
        """
        class Base {
          @LevelProperty int sum = 1 + hashCode(), maybe, either, called, set;
          void reset() { set = 1; }
          Base() { if (sum > 0) maybe = 1; either = 1; called = Math.abs(2); }
          Base(int other) { maybe = 1; either = 2; called = Math.abs(2); }
        }
        """);

    Compilation compilation =
        Javac.compiler(List.of())
            .withClasspath(
                Stream.concat(Javac.libraries(false).stream(), Stream.of(library.classes.toFile()))
                    .toList())
            .compile(Javac.source("@LevelType class Door extends Base { Door() { reset(); } }"));

    assertThat(
            compilation.errors().stream()
                .filter(error -> error.getMessage(null).contains("UnknownDefault")))
        .hasSize(5);
  }

  @Test
  void theSourceIsFoundBehindABuildToolsWrapper() {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new Wrapping())
            .compile(Javac.source("@LevelType class Door { @LevelProperty int width = 3; }"));

    CompilationSubject.assertThat(compilation).succeeded();
  }

  @Test
  void aHandleThatStartsAsAnEntityIsRefusedBehindAWrapperToo() {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new Wrapping())
            .compile(Javac.source("class Lever { @CrossSceneReference int door; }"));

    CompilationSubject.assertThat(compilation).hadErrorContaining("SceneLinkHandleStart");
  }

  /** Hands the processor a proxy of javac's environment, as IntelliJ does. */
  private static final class Wrapping extends AbstractProcessor {
    private final SceneLinkProcessor processor = new SceneLinkProcessor();

    @Override
    public synchronized void init(ProcessingEnvironment javac) {
      InvocationHandler handler = (proxy, method, arguments) -> method.invoke(javac, arguments);
      Class<?>[] types = {ProcessingEnvironment.class};
      processor.init(
          (ProcessingEnvironment)
              Proxy.newProxyInstance(getClass().getClassLoader(), types, handler));
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return processor.getSupportedAnnotationTypes();
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      processor.process(annotations, round);
      return false;
    }
  }
}
