package dev.scenelink.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.common.truth.StringSubject;
import com.google.testing.compile.Compilation;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Javac;
import org.junit.jupiter.api.Test;

/** Compilers show less of a compiled class than of a source, and none of it may be lost. */
class LibraryClassesTest {
  private static Compilation compile(String declaration) {
    return Javac.compile(
        Javac.WITH_SCENES,
        "package game; import dev.scenelink.annotations.*;"
            + " import dev.scenelink.processor.testing.Vector;"
            + " import dev.scenelink.processor.testing.Library.*; @SceneComponent(\"door\") "
            + declaration);
  }

  private static StringSubject codecOf(String declaration) {
    Compilation compilation = compile(declaration);
    assertThat(compilation).succeededWithoutWarnings();
    return assertThat(compilation)
        .generatedSourceFile("game.Door_SceneCodec")
        .contentsAsUtf8String();
  }

  @Test
  void everyFieldOfAValueIsSavedUnlessItIsStaticOrTransient() {
    StringSubject codec = codecOf("class Door { final Vector at = new Vector(); Mood mood; }");

    codec.containsMatch("(?s)write\\(\"x\".*write\\(\"y\".*write\\(\"tags\".*write\\(\"layer\"");
    codec.contains("find(\"height\")");
    codec.contains("\"QUIET\"");
    codec.doesNotContainMatch("\"(ZERO|length)\"");
  }

  @Test
  void aRecordIsSavedByItsComponents() {
    StringSubject codec = codecOf("class Door { Size size; }");

    codec.containsMatch("(?s)write\\(\"width\".*write\\(\"names\"");
    codec.doesNotContain("\"area\"");
  }

  @Test
  void aRecordInSourceMayDeclareItsConstructorAndAccessors() {
    codecOf(
            """
            class Door {
              record Path(int start, int... steps) {
                Path {}
                Path(int start) { this(start, 1); }
                public int start() { return start; }
              }
              Path path;
            }
            """)
        .containsMatch("(?s)write\\(\"start\".*write\\(\"steps\"");
  }

  @Test
  void aSuperclassesFieldsAreSavedToo() {
    codecOf("class Door extends Device { int width; }")
        .containsMatch("(?s)Device_SceneFields.*\"width\"");
  }

  @Test
  void aSuperclassesFormerNamesAreTaken() {
    Javac.assertReported(
        compile("class Door extends Device {\n@CrossSceneReference Door gate; // here\n}"),
        Problem.DUPLICATE_NAME,
        "Device.next");
  }

  @Test
  void aFinalFieldIsRefused() {
    Javac.assertReported(
        compile("class Door {\nConstant code; // here\n}"), Problem.FINAL_FIELD, "Constant.number");
  }
}
