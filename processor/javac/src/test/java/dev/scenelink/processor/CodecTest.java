package dev.scenelink.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Javac;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the generator writes and refuses. The scenes module's tests run what it writes. */
class CodecTest {
  private static void assertRefused(Problem problem, String messagePart, String... sources) {
    Compilation compilation = Javac.compile(Javac.WITH_SCENES, sources);
    assertThat(compilation).hadErrorCount(1);
    Javac.assertReported(compilation, problem, messagePart);
  }

  private static void assertFieldRefused(Problem problem, String messagePart, String members) {
    assertRefused(
        problem, messagePart, "@SceneComponent(\"door\") class Door {\n" + members + "\n}");
  }

  @Test
  void aCodecReadsAsIfAPersonWroteIt() {
    Compilation compilation =
        Javac.compile(
            Javac.WITH_SCENES,
            """
            @SceneComponent("door") class Door {
              record Point(float x) {}
              final List<Point> path = new ArrayList<>();
              @CrossSceneReference(formerly = "knob") Runnable lever;
              private boolean open;
              boolean isOpen() { return open; }
              void setOpen(boolean open) { this.open = open; }
            }
            """);

    assertThat(compilation)
        .generatedSourceFile("game.Door_SceneCodec")
        .contentsAsUtf8String()
        .endsWith(
            """
            public final class Door_SceneCodec extends ComponentCodec<Door> {
              private static final ValueType POINT_TYPE = ValueType.value(new Point_Codec());

              private static final ValueType POINT_LIST_TYPE = ValueType.listOf(POINT_TYPE);

              private static final ValueType RUNNABLE_TYPE = ValueType.reference(Runnable.class);

              private Door_SceneCodec() {
                super("door", Door.class);
              }

              /**
               * Called by the module's entry.
               */
              public static void describe(Catalog catalog) {
                catalog.component(new Door_SceneCodec());
              }

              @Override
              public Door create(FieldReader fields) {
                return new Door();
              }

              @Override
              public void read(Door value, FieldReader fields) {
                if (fields.find("path")) {
                  fields.fill(POINT_LIST_TYPE, value.path);
                }
                if (fields.find("lever") || fields.find("knob")) {
                  value.lever = fields.<Runnable>read(RUNNABLE_TYPE);
                }
                if (fields.find("open")) {
                  value.setOpen((boolean) fields.<Boolean>read(ValueType.Scalar.BOOLEAN));
                }
              }

              @Override
              public void write(Door value, FieldWriter fields) {
                fields.write("path", POINT_LIST_TYPE, value.path);
                fields.write("lever", RUNNABLE_TYPE, value.lever);
                fields.write("open", ValueType.Scalar.BOOLEAN, value.isOpen());
              }

              private static final class Point_Codec extends ClassCodec<Door.Point> {
                Point_Codec() {
                  super(Door.Point.class);
                }

                @Override
                public Door.Point create(FieldReader fields) {
                  return new Door.Point(
                      fields.find("x") ? (float) fields.<Float>read(ValueType.Scalar.FLOAT) : (float) 0);
                }

                @Override
                public void read(Door.Point value, FieldReader fields) {
                }

                @Override
                public void write(Door.Point value, FieldWriter fields) {
                  fields.write("x", ValueType.Scalar.FLOAT, value.x());
                }
              }
            }
            """);
  }

  @Test
  void awkwardDeclarationsCompileWithoutAWarning() {
    Compilation compilation =
        Javac.compile(
            Javac.WITH_SCENES,
            """
            package base;
            public class Base<T> extends Root {
              protected java.util.List<T> items;
              public int shadowed;
              private T secret;
              protected T getSecret() { return secret; }
              protected void setSecret(T secret) { this.secret = secret; }
            }
            """,
            "package base; class Root { public int visible; Root parent; }",
            "package old; @Deprecated public class ValueType { public int value; public int fields; }",
            """
            @SceneComponent("door") class Door extends base.Base<String> {
              interface Slot<T> {}
              static class ValueType { ValueType next; }
              transient String shadowed;
              @SuppressWarnings("deprecation") old.ValueType older;
              ValueType newer;
              Slot<String> slot;
              Slot<?>[] slots;
              List<? extends Door> doors;
              List<?> things;
              ArrayList<List<int[]>> rows;
              Character initial;
              private long size;
              long getSize() { return size; }
              void setSize(long size) { this.size = size; }
              void setSize(String size) {}
              @CrossSceneReference Door getNext() { return null; }
              void setNext(Door next) {}
            }
            """);

    assertThat(compilation).succeededWithoutWarnings();
  }

  @Test
  void aComponentNeedsAnId() {
    assertRefused(
        Problem.COMPONENT_ID, "game.Door has no id", "@SceneComponent class Door {} // here");
    assertRefused(Problem.INVALID_ID, "\"a/b\"", "@SceneComponent(\"a/b\") class Door {} // here");
  }

  @Test
  void aComponentMustBeCreatable() {
    for (String declaration :
        List.of(
            "class Door { Door(int size) {} }",
            "abstract class Door {}",
            "class Door<T> {}",
            "record Door() {}")) {
      assertRefused(
          Problem.COMPONENT_CONSTRUCTOR,
          "game.Door cannot be created",
          "@SceneComponent(\"door\") " + declaration + " // here");
    }
  }

  @Test
  void aMapIsRefusedEvenInsideAList() {
    assertFieldRefused(
        Problem.FIELD_TYPE,
        "game.Door.keys holds a java.util.Map<java.lang.String,java.lang.String>",
        "List<Map<String, String>> keys; // here");
  }

  @Test
  void aValueClassMustBeCreatable() {
    assertFieldRefused(
        Problem.VALUE_CONSTRUCTOR,
        "game.Door.skin holds a game.Door.Texture",
        "static class Texture { Texture(String path) {} }\nTexture skin; // here");
  }

  @Test
  void aFinalFieldThatCannotBeFilledIsRefused() {
    assertFieldRefused(Problem.FINAL_FIELD, "game.Door.width", "final int width = 2; // here");
  }

  @Test
  void aPrivateFieldNeedsAccessors() {
    assertFieldRefused(Problem.UNREACHABLE_FIELD, "game.Door.width", "private int width; // here");
  }

  @Test
  void aProblemInAValueClassIsShownOnTheFieldThatHoldsIt() {
    assertFieldRefused(
        Problem.UNREACHABLE_FIELD,
        "game.Door.Size.width",
        "static class Size { private int width; }\nSize size; // here");
  }

  @Test
  void aLinksMistakeIsReportedOnce() {
    assertFieldRefused(
        Problem.MISSING_ACCESSOR,
        "game.Door.next",
        "@CrossSceneReference private Door next; // here");
  }

  @Test
  void twoFieldsCannotShareAName() {
    assertRefused(
        Problem.FIELD_NAME,
        "game.Door.width would be saved under the same name as game.Base.width",
        "class Base { int width; }",
        "@SceneComponent(\"door\") class Door extends Base {\nint width; // here\n}");
    assertFieldRefused(Problem.FIELD_NAME, "the scene format", "String m_Script; // here");
  }

  @Test
  void aJdkSuperclassIsRefused() {
    assertRefused(
        Problem.PLATFORM_SUPERCLASS,
        "game.Bag extends java.util.ArrayList",
        "@SceneComponent(\"bag\") class Bag extends ArrayList<String> { // here\n"
            + "static final long serialVersionUID = 1; }");
  }
}
