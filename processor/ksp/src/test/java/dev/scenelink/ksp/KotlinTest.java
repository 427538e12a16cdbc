package dev.scenelink.ksp;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.devtools.ksp.processing.Dependencies;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import com.google.devtools.ksp.symbol.KSAnnotated;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Javac;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What is particular to Kotlin. The consumer builds compile and play a whole Kotlin game. */
class KotlinTest {
  private static final String HEADER =
      "package game\nimport dev.scenelink.annotations.*\nopen class Door\n@JvmInline value class Id(val text: String)\n";

  private static Ksp run(String source, SymbolProcessorProvider... others) {
    return new Ksp(
        Map.of("Game.kt", HEADER + source),
        Map.of("scenelink.entry", "game.Links"),
        Javac.libraries(true),
        others);
  }

  /**
   * Each line that ends with a problem's name in a comment has that error, and no other has any.
   */
  private static Ksp assertErrorsAsMarked(String source) {
    Ksp ksp = run(source);
    List<String> marked =
        source
            .lines()
            .filter(line -> line.contains("// "))
            .map(line -> line + "\n[" + Problem.valueOf(line.replaceFirst(".*// ", "")).tag())
            .toList();
    assertWithMessage("%s", ksp.errors)
        .that(ksp.errors.stream().map(error -> error.replaceFirst("(\n\\[\\w+).*", "$1")))
        .containsExactlyElementsIn(marked);
    return ksp;
  }

  @Test
  void aJavaRecordWhoseAnnotationKspHidesIsRefused() {
    String source =
        """
        package game;
        import dev.scenelink.annotations.Formerly;
        record Plain(@Formerly("col") int x) {}
        record Bare(int x) { Bare {} }
        record Checked(int x, @Formerly({"row", "line"}) int y) { Checked {} }
        """;

    Ksp ksp = new Ksp(Map.of("game/Plain.java", source), Map.of(), Javac.libraries(true));

    assertThat(ksp.errors).hasSize(1);
    assertThat(ksp.errors.get(0))
        .endsWith(Problem.HIDDEN_ANNOTATION.message("Formerly", "game.Checked"));
  }

  @Test
  void aPropertyThatCannotBeALinkIsToldWhatToWrite() {
    Ksp ksp =
        assertErrorsAsMarked(
            """
            typealias Gate = Door
            class Lever<T : Door>(
              @CrossSceneReference var given: Door, // NON_NULL_LINK
            ) {
              @CrossSceneReference var door: Door = Door() // NON_NULL_LINK
              @CrossSceneReference var gate: Gate = Door() // NON_NULL_LINK
              @CrossSceneReference var generic: T = TODO() // NON_NULL_LINK
              @CrossSceneReference @JvmField var field: Door = Door() // NON_NULL_LINK
              @get:CrossSceneReference lateinit var late: Door // NON_NULL_LINK
              @CrossSceneReference lateinit var switch: Door // NON_NULL_LINK
              @CrossSceneReference val fixed: Door? = null // FINAL_LINK
              @CrossSceneReference private var hidden: Door? = null // MISSING_ACCESSOR
              @CrossSceneReference var shy: Door? = null; private set // MISSING_ACCESSOR
              @CrossSceneReference @set:JvmSynthetic var unseen: Door? = null // MISSING_ACCESSOR
              @CrossSceneReference var `two words`: Door? = null // MISSING_ACCESSOR
              @CrossSceneReference var id: Id? = null // LINK_TYPE
              @CrossSceneReference var ids: List<Id?> = listOf() // LINK_TYPE
              @CrossSceneReference var unsigned: UInt = 0u // LINK_TYPE
              @CrossSceneReference var set: Set<Door> = setOf() // LINK_TYPE
              @CrossSceneReference var queue: ArrayDeque<Door>? = null // LINK_TYPE
              @CrossSceneReference var entities: IntArray? = null // LINK_TYPE
              @CrossSceneReference fun pull() {} // NOT_A_PROPERTY
              companion object {
                @CrossSceneReference var shared: Door? = null // STATIC_LINK
              }
            }
            interface Linked {
              @get:CrossSceneReference var door: Door? // INTERFACE_LINK
            }
            @CrossSceneReference var topLevel: Door? = null // STATIC_LINK
            class `Odd name` { @CrossSceneReference var door: Door? = null } // HIDDEN_TYPE
            """);

    assertThat(String.join("\n", ksp.errors)).contains("game.Lever.door is declared non-null");
    assertThat(String.join("\n", ksp.errors)).contains("var door: Door? = null");
    assertThat(String.join("\n", ksp.errors)).contains("game.Id, a value class");
  }

  @Test
  void aComponentThatCannotBeSavedIsToldWhatToWrite() {
    assertErrorsAsMarked(
        """
        class Texture(val path: String)
        data class Sprite(val path: String) { var frame = 0 }
        @SceneComponent("chest") class Chest {
          var id: Id? = null // FIELD_TYPE
          var prices = mapOf<String, Int>() // FIELD_TYPE
          var skin: Texture? = null // VALUE_CONSTRUCTOR
          var sprite: Sprite? = null // VALUE_CONSTRUCTOR
          val width = 2 // FINAL_FIELD
          private var secret = 0 // UNREACHABLE_FIELD
          @Transient private var cache: Texture? = null
          val area get() = width * width
          val label by lazy { "chest" }
          companion object { var count = mapOf<String, Int>() }
        }
        @SceneComponent("key") class Key(var size: Int) // COMPONENT_CONSTRUCTOR
        @SceneComponent("world") object World // COMPONENT_CONSTRUCTOR
        class Room {
          @SceneComponent("lamp") inner class Lamp // COMPONENT_CONSTRUCTOR
        }
        """);
  }

  @Test
  void aSavedPropertyThatCannotBeSetIsToldWhatToWrite() {
    assertErrorsAsMarked(
        """
        data class Stats(val luck: Int)
        class Chest(@Saved var coins: Int = 0) {
          @Saved var stats = Stats(1)
          @Saved val items = mutableListOf<String>()
          @Saved lateinit var owner: String
          @Saved val width = 2 // FINAL_FIELD
          @Saved var next: Chest? = null // OBJECT_AS_VALUE
        }
        @Saved var score = 0 // MISPLACED_FIELD
        """);
  }

  @Test
  void theInitialValuesOfPropertiesAreReadFromTheSource() {
    Ksp ksp =
        run(
            """
            enum class Metal { IRON, GOLD }
            data class Cell(val x: Int, val y: Int)
            data class Loot(val item: String = "coin")
            /* class Chest /* nested */ { var label = "no" } */
            open class Furniture { @LevelProperty var locked = false }
            @LevelType class Chest(@LevelProperty var coins: Int = -10, val key: Int = 0) : Furniture() {
              val motto = "${listOf("}")} {"
              @LevelProperty var label: String? = "\\$5"
              @LevelProperty @JvmField var weight = 2.5f // kilograms
              @LevelProperty lateinit var owner: String
              @LevelProperty var metal =
                Metal.GOLD
              @LevelProperty var exit = Cell(1, 2)
              @LevelProperty val tags = mutableListOf<String>()
              @LevelProperty var loot = Loot()
              init { locked = true }
              fun empty() { coins = 0 }
            }
            """);

    assertThat(ksp.errors).isEmpty();
    assertThat(
            ksp.generated
                .get("META-INF/scenelink/game.Links.json")
                .lines()
                .filter(line -> line.contains("default"))
                .map(line -> line.replaceFirst(".*default\": (.*)},?", "$1")))
        .containsExactly(
            "true",
            "-10",
            "\"$5\"",
            "2.5",
            "null",
            "\"GOLD\"",
            "{\"x\": 1, \"y\": 2}",
            "[]",
            "{}",
            "0",
            "0",
            "\"coin\"")
        .inOrder();
  }

  @Test
  void anInitialValueThatOnlyRunningWouldTellIsAskedFor() {
    assertErrorsAsMarked(
        """
        open class Lock(@LevelProperty var pins: Int = 3)
        @LevelType class Safe : Lock(5) // UNKNOWN_DEFAULT
        @LevelType class Chest {
          @LevelProperty var label = "a $this" // UNKNOWN_DEFAULT
          @LevelProperty var coins = 2 // UNKNOWN_DEFAULT
            .plus(1)
          @LevelProperty(defaultValue = "4") var width = 2 * 2
        }
        @LevelType object World // LEVEL_TYPE_CONSTRUCTOR
        """);
  }

  @Test
  void aStartThatWouldGoWrongInSilenceIsRefused() {
    assertErrorsAsMarked(
        """
        class Tint { var shade = 0f }
        val WHITE = Tint()
        class Lamp {
          @CrossSceneReference var door: Int = 0 // HANDLE_START
          @CrossSceneReference var gate: Int = -1
          @Saved val tint: Tint = WHITE // SHARED_VALUE
          @Saved val own: Tint = Tint()
        }
        @LevelType class Chest {
          @LevelProperty var coins = 2 // UNKNOWN_DEFAULT
          @LevelProperty var width = 2
          init { prepare() }
          fun prepare() = fill()
          fun fill() { coins = 5 }
          fun widen() { width = 3 }
        }
        """);
  }

  @Test
  void aTypeThatNeverComesIsReported() {
    Ksp ksp =
        assertErrorsAsMarked(
            "class Lever { @CrossSceneReference var gate: Gate? = null } // UNRESOLVED_TYPE");

    assertThat(ksp.errors.get(0)).contains("game.Lever needs Gate,");
  }

  @Test
  void accessorsAreCalledByTheirNamesOnTheJvm() {
    Ksp ksp =
        run(
            """
            class Lever {
              @CrossSceneReference internal var door: Door? = null
              @CrossSceneReference @set:JvmName("aim") var target: Door? = null
              @CrossSceneReference var isNear: Door? = null
              @CrossSceneReference lateinit var late: Door
            }
            """);

    assertThat(ksp.errors).isEmpty();
    for (String call : List.of("setDoor$my_game(", "aim(", "isNear()", "setNear(", "late = ")) {
      assertThat(ksp.generated.get("game/Lever_SceneLinks.java")).contains("holder." + call);
    }
  }

  @Test
  void aLinkObjectMayBeAValOrNonNullOrLateinit() {
    Ksp ksp =
        new Ksp(
            Map.of(
                "Link.kt",
                "package dev.scenelink.runtime\nclass Link<T>",
                "Game.kt",
                """
                package game
                import dev.scenelink.annotations.*
                import dev.scenelink.runtime.Link
                class Lever {
                  @CrossSceneReference val fixed = Link<String>()
                  @CrossSceneReference val many = mutableListOf<Link<String>>()
                  @CrossSceneReference var sure: Link<String> = Link()
                  @get:CrossSceneReference lateinit var late: Link<String>
                }
                """),
            Map.of(),
            Javac.libraries(true));

    assertThat(ksp.errors).isEmpty();
    for (String code :
        List.of(
            "holder.getFixed()", "holder.getMany()", "holder.setSure(", "return holder.late;")) {
      assertThat(ksp.generated.get("game/Lever_SceneLinks.java")).contains(code);
    }
  }

  @Test
  void aLinkWaitsForATypeThatAnotherProcessorGenerates() {
    Ksp ksp =
        run(
            "class Lever { @CrossSceneReference var gate: Gate? = null }",
            environment ->
                new Generator(
                    environment,
                    "class First",
                    "class Gate { @CrossSceneReference var lever: Lever? = null }"));

    assertThat(ksp.errors).isEmpty();
    assertThat(ksp.generated.get("game/Links.java")).contains("Gate_SceneLinks.describe");
    assertThat(ksp.generated.get("game/Lever_SceneLinks.java")).contains("Gate.class");
  }

  /** Writes one declaration in each round. */
  private static final class Generator implements SymbolProcessor {
    private final SymbolProcessorEnvironment environment;
    private final Deque<String> declarations;

    Generator(SymbolProcessorEnvironment environment, String... declarations) {
      this.environment = environment;
      this.declarations = new ArrayDeque<>(List.of(declarations));
    }

    @Override
    public List<KSAnnotated> process(Resolver resolver) {
      String next = declarations.poll();
      if (next != null) {
        try (OutputStream out =
            environment
                .getCodeGenerator()
                .createNewFile(
                    new Dependencies(false), "game", "File" + declarations.size(), "kt")) {
          out.write(("package game\nimport dev.scenelink.annotations.*\n" + next).getBytes(UTF_8));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return List.of();
    }
  }
}
