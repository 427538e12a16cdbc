package dev.scenelink.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Javac;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTypeProblemsTest {
  private static void assertRefused(Problem problem, String message, String members) {
    Javac.assertRefused(problem, message, "@LevelType class Door {\n" + members + " // here\n}");
  }

  @Test
  void aClassThatCannotBeMadeIsRefused() {
    Javac.assertRefused(
        Problem.LEVEL_TYPE_CONSTRUCTOR,
        "or a LevelObject",
        "@LevelType class Door { Door(int width) {} } // here");
    Javac.assertRefused(
        Problem.LEVEL_TYPE_CONSTRUCTOR,
        "not abstract",
        "@LevelType abstract class Door {} // here");
  }

  @Test
  void twoClassesOfOneTypeAreRefused() {
    Javac.assertRefused(
        Problem.DUPLICATE_TYPE,
        "game.Gate and game.Door",
        "@LevelType class Door {}",
        "@LevelType(\"DOOR\") class Gate {} // here");
  }

  @Test
  void aTypeThatNoEditorHasIsRefused() {
    assertRefused(Problem.PROPERTY_TYPE, "the type char", "@LevelProperty char letter;");
    assertRefused(Problem.PROPERTY_TYPE, "list of lists", "@LevelProperty List<int[]> rows;");
    assertRefused(
        Problem.PROPERTY_TYPE, "'file' is for a String", "@LevelProperty(file = true) int sound;");
    assertRefused(Problem.FIELD_TYPE, "remove @LevelProperty", "@LevelProperty Set<String> keys;");
    assertRefused(Problem.OBJECT_AS_VALUE, "Make it a link", "@LevelProperty Door next;");
    assertRefused(
        Problem.MISPLACED_FIELD, "@LevelProperty is for", "@LevelProperty static int width;");
    assertRefused(
        Problem.PROPERTY_CYCLE,
        "game.Door.Tree.children",
        "static class Tree { List<Tree> children; } @LevelProperty Tree tree;");
  }

  @Test
  void namesMustDifferInMoreThanCase() {
    assertRefused(
        Problem.PROPERTY_NAME,
        "\"Key\"",
        "@CrossSceneReference Door key; @LevelProperty(\"Key\") int id;");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @LevelProperty int width = 1 + 2;                                      | it is computed
          @LevelProperty int width = Integer.MAX_VALUE;                          | not a plain value
          @LevelProperty int width; Door() { if (hashCode() > 0) width = 1; }    | a constructor decides it
          @LevelProperty int width; Door() { this(1); } Door(int w) { width = w; } | a constructor decides it
          @LevelProperty int width = 1; { width++; }                             | a constructor decides it
          @LevelProperty int width; Door() { a(); } void a() { b(); } void b() { a(); width = 2; } | calls a method that sets it
          @LevelProperty int[] widths = {1};                                     | does not start empty
          @LevelProperty(file = true) String sound = "creak.wav";                | can only start empty
          """)
  void anInitialValueThatCannotBeReadIsAskedFor(String members, String why) {
    assertRefused(Problem.UNKNOWN_DEFAULT, why, members);
  }

  @Test
  void aClassThatNoEditorShowsMayStartAsItLikes() {
    assertThat(Javac.compile("class Health { @LevelProperty int left = hashCode(); }"))
        .succeededWithoutWarnings();
  }

  @Test
  void aStatedDefaultMustFit() {
    assertRefused(
        Problem.DEFAULT_VALUE, "\"200\"", "@LevelProperty(defaultValue = \"200\") byte width;");
    assertRefused(
        Problem.DEFAULT_VALUE,
        "\"TIN\"",
        "enum Metal { IRON } @LevelProperty(defaultValue = \"TIN\") Metal metal;");
  }
}
