package dev.scenelink.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Javac;
import org.junit.jupiter.api.Test;

/** What {@code @Formerly} generates and refuses. The consumer builds load such scenes. */
class FormerNamesTest {
  private static Compilation compile(String members) {
    return Javac.compile(
        Javac.WITH_SCENES, "@SceneComponent(\"door\") class Door {\n" + members + "\n}");
  }

  private static void assertCodecHas(Compilation compilation, String code) {
    assertThat(compilation).succeededWithoutWarnings();
    assertThat(compilation)
        .generatedSourceFile("game.Door_SceneCodec")
        .contentsAsUtf8String()
        .contains(code);
  }

  private static void assertRefused(Problem problem, String messagePart, String members) {
    Compilation compilation = compile(members);
    assertThat(compilation).hadErrorCount(1);
    Javac.assertReported(compilation, problem, messagePart);
  }

  @Test
  void aFieldIsFoundUnderEachOfItsNames() {
    Compilation compilation =
        compile(
            "@Formerly({\"w\", \"size\"}) int width; record At(@Formerly(\"col\") int x) {} At at;");

    assertCodecHas(
        compilation, "fields.find(\"width\") || fields.find(\"w\") || fields.find(\"size\")");
    assertCodecHas(compilation, "fields.find(\"x\") || fields.find(\"col\")");
  }

  @Test
  void aRenamedConstantIsListedWithItsFormerName() {
    Compilation compilation =
        compile("enum State { SHUT, @Formerly(\"AJAR\") OPEN } List<State> states;");

    assertCodecHas(compilation, "}, \"AJAR\", \"OPEN\")");
  }

  @Test
  void aNameThatIsStillInUseIsRefused() {
    assertRefused(
        Problem.FORMER_NAME_TAKEN,
        "game.Door.width has the former name \"size\", but game.Door.size",
        "@Formerly(\"size\") int width; // here\nint size;");
    assertRefused(
        Problem.FORMER_NAME_TAKEN,
        "but game.Door.size",
        "@Formerly(\"size\") @CrossSceneReference Door next; // here\nint size;");
    assertRefused(
        Problem.FORMER_NAME_TAKEN,
        "but game.Door.width",
        "@Formerly(\"size\") int width;\n@Formerly(\"size\") int height; // here");
    assertRefused(
        Problem.FORMER_NAME_TAKEN,
        "the scene format",
        "@Formerly(\"m_Script\") int width; // here");
    assertRefused(
        Problem.FORMER_NAME_TAKEN,
        "but game.Door.State.SHUT",
        "enum State { @Formerly(\"SHUT\") OPEN, SHUT }\nState state; // here");
  }

  @Test
  void aFormerNameMustBeAName() {
    assertRefused(Problem.FORMER_NAME, "\"a b\"", "@Formerly(\"a b\") int width; // here");
    assertRefused(
        Problem.FORMER_NAME, "\"\"", "enum State { @Formerly(\"\") OPEN }\nState state; // here");
  }
}
