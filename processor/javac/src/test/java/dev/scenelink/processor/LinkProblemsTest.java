package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.scenelink.processor.testing.Javac.assertRefused;
import static dev.scenelink.processor.testing.Javac.compile;

import com.google.testing.compile.Compilation;
import dev.scenelink.processor.internal.rules.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkProblemsTest {
  private static String lever(String members) {
    return "class Lever {\n" + members + " // here\n}\nclass Door {}";
  }

  @Test
  void aStaticFieldIsRefused() {
    assertRefused(
        Problem.STATIC_LINK,
        "game.Lever.door is static",
        lever("@CrossSceneReference static Door door;"));
  }

  @Test
  void aFinalFieldIsRefused() {
    assertRefused(
        Problem.FINAL_LINK, "Remove 'final'", lever("@WeakClassReference final Door door = null;"));
  }

  @Test
  void aRecordComponentIsRefusedOnce() {
    assertRefused(
        Problem.RECORD_LINK,
        "game.Lever.door",
        """
        record Lever(
            @CrossSceneReference Object door) {} // here
        """);
  }

  @Test
  void aPropertyOfAnInterfaceIsRefused() {
    assertRefused(
        Problem.INTERFACE_LINK,
        "game.Lever.getDoor",
        """
        interface Lever {
          @CrossSceneReference Object getDoor(); // here
          void setDoor(Object door);
        }
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "long",
        "boolean",
        "int[]",
        "Door[][]",
        "List<Door[]>",
        "List<List<Door>>",
        "ArrayList<Door>",
        "Set<Door>",
        "Map<String, Door>",
        "Optional<Door>"
      })
  void aTypeThatCannotHoldALinkIsRefused(String type) {
    assertRefused(
        Problem.LINK_TYPE, "game.Lever.door", lever("@CrossSceneReference " + type + " door;"));
  }

  @ParameterizedTest
  @ValueSource(strings = {";", " = 0;", "; void reset() { door = -1; }"})
  void aHandleThatStartsAsAnEntityIsRefused(String rest) {
    assertRefused(
        Problem.HANDLE_START, "Add '= -1'", lever("@CrossSceneReference int door" + rest));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {" = -1;", " = NONE; static final int NONE = -1;", "; Lever() { this.door = -1; }"})
  void aHandleMayBeEmptiedByALiteralAConstantOrAConstructor(String rest) {
    assertThat(compile(lever("@CrossSceneReference int door" + rest))).succeededWithoutWarnings();
  }

  @Test
  void aLinkThatPromisesNeverToBeNullIsRefused() {
    assertRefused(
        Problem.NON_NULL_LINK,
        "Make it nullable",
        lever("@CrossSceneReference @NotNull Door door;") + " @interface NotNull {}");
  }

  @Test
  void aMethodThatIsNoAccessorIsRefused() {
    assertRefused(
        Problem.NOT_A_PROPERTY, "game.Lever.pull", lever("@CrossSceneReference void pull() {}"));
  }

  @Test
  void aPrivateFieldIsToldBothAccessorsThatItNeeds() {
    assertRefused(
        Problem.MISSING_ACCESSOR,
        "Add 'game.Door getDoor()' and 'void setDoor(game.Door)'",
        lever("@CrossSceneReference private Door door;"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "private void setDoor(Door door) {}",
        "static void setDoor(Door door) {}",
        "void setDoor(String door) {}",
        "void setDoor(Door door) throws Exception {}"
      })
  void aGetterNeedsASetterThatGeneratedCodeCanCall(String setter) {
    assertRefused(
        Problem.MISSING_ACCESSOR,
        "Add 'void setDoor(game.Door)',",
        lever("@CrossSceneReference Door getDoor() { return null; }" + setter));
  }

  @Test
  void aFormerNameMustBeAFieldsName() {
    assertRefused(
        Problem.FORMER_NAME,
        "\"old door\"",
        lever("@CrossSceneReference(formerly = \"old door\") Door door;"));
  }

  @Test
  void aPrivateNestedHolderIsRefused() {
    assertRefused(
        Problem.HIDDEN_TYPE,
        "game.Lever.Secret.Arm cannot be named",
        """
        class Lever {
          private static class Secret {
            static class Arm { // here
              @CrossSceneReference Object door;
            }
          }
        }
        """);
  }

  @Test
  void aTargetTypeThatOnlySubclassesSeeIsRefused() {
    assertRefused(
        Problem.HIDDEN_TYPE,
        "lib.Base.Door cannot be named",
        "package lib; public class Base { protected static class Door {} }",
        """
        class Lever extends lib.Base {
          @CrossSceneReference Door[] doors; // here
        }
        """);
  }

  @Test
  void oneNameTwiceInAHierarchyNamesBothFields() {
    assertRefused(
        Problem.DUPLICATE_NAME,
        "game.Lever.door and game.Base.door",
        "class Base { @CrossSceneReference Object door; }",
        "class Middle extends Base {}",
        """
        class Lever extends Middle {
          @CrossSceneReference Object door; // here
        }
        """);
  }

  @Test
  void aFormerNameThatIsStillInUseIsRefused() {
    assertRefused(
        Problem.DUPLICATE_NAME,
        "saved name \"gate\"",
        lever(
            "@CrossSceneReference Door gate;\n@CrossSceneReference(formerly=\"gate\") Door door;"));
  }

  @Test
  void twoFieldsWithOneHashAreBothNamed() {
    assertRefused(
        Problem.HASH_COLLISION,
        "game.Lever.liquid and game.Lever.costarring",
        lever("@CrossSceneReference Door costarring;\n@CrossSceneReference Door liquid;"));
  }

  @Test
  void twoClassesWithOneHashAreBothNamed() {
    String link = " { @dev.scenelink.annotations.CrossSceneReference Object door; }";

    assertRefused(
        Problem.HASH_COLLISION,
        "liquid.Lever and costarring.Lever",
        "package costarring; class Lever" + link,
        "package liquid; class Lever" + link + " // here");
  }

  @Test
  void everyProblemIsReportedInOnePass() {
    Compilation compilation =
        compile(
            """
            class Lever {
              @CrossSceneReference static Object a;
              @CrossSceneReference private float b;
              @CrossSceneReference Object costarring, liquid;
            }
            """,
            "class Plate { @CrossSceneReference final Object c = null; }");

    assertThat(compilation.errors().stream().map(e -> e.getMessage(null).split("[\\[\\]]", -1)[1]))
        .containsExactly(
            "SceneLinkStaticLink",
            "SceneLinkMissingAccessor",
            "SceneLinkLinkType",
            "SceneLinkHashCollision",
            "SceneLinkFinalLink");
  }
}
