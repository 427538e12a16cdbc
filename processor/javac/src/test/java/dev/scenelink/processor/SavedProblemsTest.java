package dev.scenelink.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.common.truth.Truth;
import com.google.testing.compile.Compilation;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Compiled;
import dev.scenelink.processor.testing.Javac;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What {@code @Saved} refuses. The runtime's tests run what it generates. */
class SavedProblemsTest {
  private static void assertRefused(Problem problem, String message, String members) {
    Javac.assertRefused(problem, message, "class Door {\n" + members + " // here\n}");
  }

  @Test
  void eachKindOfGameObjectIsToldToBecomeALink() {
    Compilation compilation =
        Javac.compile(
            "package com.jme3.scene; public class Spatial {}",
            "package com.artemis; public class Entity {}",
            "package dev.scenelink.runtime; public final class Link<T> {}",
            """
            class Lever {
              static class Door { @Saved boolean open; }
              static class Gate extends Door {}
              static class Portal { @CrossSceneReference Portal exit; }
              static class Node extends com.jme3.scene.Spatial {}
              static class Memory { List<Door[]> doors; }
              @Saved Gate gate; // here
              @Saved Portal portal;
              @Saved Node node;
              @Saved com.artemis.Entity entity;
              @Saved Link<Door> link;
              @Saved List<?> things;
              @Saved Memory memory;
            }
            """);

    assertThat(compilation).hadErrorCount(7);
    assertThat(compilation)
        .hadErrorContaining("game.Lever.Memory.doors refers to a game.Lever.Door");
    Javac.assertReported(compilation, Problem.OBJECT_AS_VALUE, "Make it a link");
  }

  @Test
  void aFieldThatCannotBeSetIsToldToDropTheAnnotation() {
    assertRefused(Problem.FINAL_FIELD, "or remove @Saved.", "@Saved final int width = 1;");
    assertRefused(Problem.UNREACHABLE_FIELD, "or remove @Saved.", "@Saved private int width;");
    assertRefused(Problem.FIELD_TYPE, "or remove @Saved.", "@Saved Set<String> keys;");
  }

  @Test
  void aFinalFieldThatStartsAsASharedConstantIsRefused() {
    String tint = " static class Tint { static final Tint White = new Tint(); float shade; }";

    assertRefused(Problem.SHARED_VALUE, "with a copy", "@Saved final Tint a = Tint.White;" + tint);
    assertRefused(
        Problem.SHARED_VALUE,
        "with a copy",
        "@Saved final int[] a = none; static int[] none = new int[2];");
  }

  @Test
  void aConstantMayBeCopiedOrReplaced() {
    Compilation compilation =
        Javac.compile(
            """
            class Lamp {
              static final int[] NONE = new int[2];
              @Saved final int[] copied = NONE.clone();
              @Saved int[] replaced = NONE;
              @Saved final int[] given;
              Lamp(int[] given) { this.given = given; }
            }
            """);

    assertThat(compilation).succeededWithoutWarnings();
  }

  @Test
  void aStaticFieldOrARecordsIsRefused() {
    assertRefused(Problem.MISPLACED_FIELD, "@Saved is for", "@Saved static int opened;");
    Javac.assertRefused(
        Problem.MISPLACED_FIELD, "game.Cell.x", "record Cell(@Saved int x) {} // here");
  }

  @Test
  void aNameThatASuperclassHasIsRefused() {
    String base = "class Base { @Saved boolean open; }";

    Javac.assertRefused(
        Problem.FIELD_NAME,
        "game.Base.open",
        base,
        "class Door extends Base { @Saved boolean open; } // here");
    Javac.assertRefused(
        Problem.FORMER_NAME_TAKEN,
        "game.Base.open",
        base,
        "class Door extends Base { @Saved @Formerly(\"open\") boolean ajar; } // here");
  }

  @Test
  void anEnumIsNotInitializedBeforeTheGameUsesIt() {
    Compiled compiled =
        Compiled.from(
            "enum Skin { OAK; Skin() { throw new IllegalStateException(\"No assets yet\"); } }",
            "class Door { @Saved Skin skin; @CrossSceneReference Door next; }");

    Truth.assertThat(compiled.fields).containsKey("game.Door");
  }

  @Test
  void awkwardDeclarationsCompileForJava8() {
    assertThat(
            Javac.compile(
                List.of("--release", "8"),
                "package target; public enum Mood { CALM }",
                "package field; public class Base { protected int hidden; @dev.scenelink.annotations.Saved long own; }",
                "package value; public class Deep { int inner; }",
                """
                class Door<T> extends field.Base {
                  static class Stats extends value.Deep { char grade; }
                  @Saved transient target.Mood mood;
                  @Saved final Stats stats = new Stats();
                  @Saved List<int[]>[] rows;
                  @Saved @CrossSceneReference Runnable link;
                  @Saved private boolean open;
                  boolean isOpen() { return open; }
                  void setOpen(boolean open) { this.open = open; }
                }
                """))
        .succeededWithoutWarnings();
  }
}
