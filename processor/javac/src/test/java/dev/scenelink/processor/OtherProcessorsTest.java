package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.scenelink.processor.testing.Javac.assertReported;

import com.google.testing.compile.Compilation;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Compiled;
import dev.scenelink.processor.testing.Javac;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherProcessorsTest {
  private static final String LEVER = "class Lever { @CrossSceneReference Object door; }";
  private static final String PLATE =
      "Plate {\n@dev.scenelink.annotations.CrossSceneReference Object trap; }";

  /** Writes one class in each round, from declarations such as {@code Door {}}. */
  @SupportedAnnotationTypes("game.Generate")
  private static final class Generator extends AbstractProcessor {
    private final Deque<String> declarations;

    Generator(String... declarations) {
      this.declarations = new ArrayDeque<>(List.of(declarations));
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      String next = declarations.poll();
      if (next != null) {
        String name = "game." + next.substring(0, next.indexOf(' '));
        try (Writer out = processingEnv.getFiler().createSourceFile(name).openWriter()) {
          out.write("package game;\nclass " + next.replaceFirst("\n", " // here\n"));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  private static Compilation compile(String source, String... generated) {
    return Javac.compiler(List.of("-Ascenelink.entry=game.Links"), new Generator(generated))
        .compile(Javac.source(source), Javac.source("@Generate @interface Generate {}"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Door", "Door[]", "List<Door>", "List<? extends Door>"})
  void aFieldWaitsForATypeThatIsGeneratedRoundsLater(String type) {
    String lever = "class Lever { @CrossSceneReference " + type + " door; }";

    Compiled model = new Compiled(compile(lever, "First {}", "Second {}", "Door {}"));

    assertThat(model.field("game.Lever#door").targetType().getName()).isEqualTo("game.Door");
  }

  @Test
  void aFormerNameWaitsForItsGeneratedConstant() {
    String lever = "class Lever { @CrossSceneReference(formerly = Names.OLD) Object door; }";

    Compiled model = new Compiled(compile(lever, "Names { static final String OLD = \"gate\"; }"));

    assertThat(model.field("game.Lever#door").formerNames()).containsExactly("gate");
  }

  @Test
  void aGeneratedSuperclassIsAHolderToo() {
    String lever = "class Lever extends Plate { @CrossSceneReference Object door; }";

    assertThat(new Compiled(compile(lever, PLATE)).fields.keySet())
        .containsExactly("game.Lever", "game.Plate");
  }

  @Test
  void aHolderGeneratedAfterTheEntryIsNotLostInSilence() {
    assertReported(compile(LEVER, "First {}", PLATE), Problem.LATE_CLASS, "game.Plate");
  }

  @Test
  void aModuleWhoseOnlyHolderIsGeneratedGetsAnEntry() {
    Compilation compilation = compile("class Lever {}", "First {}", PLATE);

    assertThat(new Compiled(compilation).fields.keySet()).containsExactly("game.Plate");
  }

  @Test
  void aTypeThatNeverComesIsReported() {
    assertReported(
        compile("\nclass Lever { // here\n@CrossSceneReference Door door; }"),
        Problem.UNRESOLVED_TYPE,
        "game.Lever needs Door");
  }

  @Test
  void aCompanionWhoseNameIsTakenIsReported() {
    assertThat(Javac.compile(LEVER, "class Lever_SceneLinks {}"))
        .hadErrorContaining(Problem.CANNOT_WRITE.tag() + "] game.Lever_SceneLinks");
  }

  @Test
  void lomboksAccessorsAreTrustedBeforeTheyExist() {
    Compilation compilation =
        Javac.compile(
            List.of("-proc:only"),
            "package lombok; public @interface Data {}",
            "package lombok; public @interface Setter { AccessLevel value(); }",
            "package lombok; public enum AccessLevel { NONE }",
            """
            @lombok.Data class Lever {
              @CrossSceneReference private Object door;
              @CrossSceneReference @lombok.Setter(lombok.AccessLevel.NONE) private Object lamp; // here
            }
            """);

    assertThat(compilation).hadErrorCount(1);
    assertReported(compilation, Problem.MISSING_ACCESSOR, "Add 'void setLamp(java.lang.Object)'");
  }
}
