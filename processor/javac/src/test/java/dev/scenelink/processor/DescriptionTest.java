package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.CompilationSubject;
import dev.scenelink.processor.testing.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;

class DescriptionTest {
  private static String describe(String... sources) throws IOException {
    Compilation compilation = Javac.compile(List.of("-Ascenelink.entry=game.Links"), sources);
    CompilationSubject.assertThat(compilation).succeededWithoutWarnings();
    return compilation
        .generatedFile(StandardLocation.CLASS_OUTPUT, "META-INF/scenelink/game.Links.json")
        .orElseThrow()
        .getCharContent(false)
        .toString();
  }

  @Test
  void itIsAsTheFrozenSample() throws IOException {
    String description =
        describe(
            "enum Metal { IRON, @Formerly(\"BRASS\") GOLD }",
            "record Cell(int x, int y) {}",
            "class Loot { String item = \"coin\"; }",
            "interface Openable {}",
            "class Fixture { @LevelProperty boolean locked; }",
            "@LevelType class Door extends Fixture implements Openable { @Saved boolean open; }",
            """
            @LevelType("Switch") class Lever {
              @CrossSceneReference(formerly = "gate") Door door;
              @CrossSceneReference(optional = true) List<Openable> others;
              @CrossSceneReference int anything = -1;
            }
            """,
            """
            @LevelType class Chest {
              @LevelProperty @Formerly("gold") short coins = 10;
              @LevelProperty float weight = 2.5f;
              @LevelProperty String label = "Old \\"oak\\"";
              @LevelProperty Metal metal = Metal.IRON, lining;
              @LevelProperty(color = true) int tint = 0xffff8800;
              @LevelProperty(file = true) String sound;
              @LevelProperty Cell exit = new Cell(1, 2);
              @LevelProperty final Loot loot = new Loot();
              @LevelProperty(defaultValue = "wood, old") List<String> tags;
            }
            """);

    assertThat(description.lines().toList())
        .isEqualTo(
            Files.readAllLines(Path.of("../javac/src/test/resources/frozen/classes-1.json")));
  }

  @Test
  void classesOfOneNameGetLongerOnes() throws IOException {
    String description =
        describe(
            "@LevelType class Door { enum State { SHUT } @LevelProperty State state; }",
            "@LevelType class Lever { enum State { UP } @LevelProperty State state; }");

    assertThat(description)
        .containsMatch("(?s)\"name\": \"Door_State\".*\"name\": \"Lever_State\"");
  }
}
