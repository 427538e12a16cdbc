package dev.scenelink.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartialCompileTest {
  private static final String LEVER = "class Lever { @CrossSceneReference Object door; }";
  private static final String PLATE =
      """
      class Plate {
        static class Spring {
          @CrossSceneReference private Object trap;
          Object getTrap() { return trap; }
          void setTrap(Object trap) { this.trap = trap; }
        }
      }
      """;
  private static final String NAMED = "-Ascenelink.entry=game.Links";

  @TempDir Path folder;

  @Test
  void compilingOneFileKeepsTheOtherLinksAndTheEntrysName() throws IOException {
    Project project = new Project(folder);
    project.compile(LEVER, PLATE);
    Set<String> entries = project.entries().keySet();

    project.compile("class Alarm { @CrossSceneReference Object bell; }");

    assertThat(project.links())
        .containsExactly("game.Alarm#bell", "game.Lever#door", "game.Plate$Spring#trap");
    assertThat(project.entries().keySet()).isEqualTo(entries);
  }

  @Test
  void aClassThatIsGoneOrNoLongerAnnotatedLeavesTheEntry() throws IOException {
    Project project = new Project(folder, NAMED);
    project.compile(LEVER, PLATE);
    Files.delete(project.classes.resolve("game/Lever.class"));

    project.compile(
        "class Plate { static class Spring {} }", "class Key { @CrossSceneReference Key lock; }");

    assertThat(project.entries().keySet()).containsExactly("game.Links");
    assertThat(project.links()).containsExactly("game.Key#lock");
  }

  @Test
  void anEntryWithNothingLeftToReachIsNoLongerOffered() throws IOException {
    Project project = new Project(folder);
    project.compile(LEVER);

    project.compile("@WeakClassReference class Lever {}");

    assertThat(project.entries()).isEmpty();
  }

  @Test
  void aLostAccessorIsGeneratedAgainFromTheClassFile() throws IOException {
    Project project = new Project(folder);
    project.compile(LEVER, PLATE);
    Files.delete(project.classes.resolve("game/Plate$Spring_SceneLinks.class"));

    project.compile(LEVER);

    assertThat(project.links()).containsExactly("game.Lever#door", "game.Plate$Spring#trap");
  }

  @Test
  void testsInTheSamePackageGetAnEntryOfTheirOwn() throws IOException {
    Project main = new Project(folder.resolve("main"));
    Project tests = new Project(folder.resolve("tests"));
    tests.dependOn(main);

    main.compile(LEVER);
    tests.compile(PLATE);

    assertThat(tests.links()).containsExactly("game.Plate$Spring#trap");
    assertThat(tests.entries().keySet()).containsNoneIn(main.entries().keySet());
  }

  @Test
  void testsGivenTheMainCodesEntryNameDoNotHideItsLinks() throws IOException {
    Project main = new Project(folder.resolve("main"), NAMED);
    Project tests = new Project(folder.resolve("tests"), NAMED);
    tests.dependOn(main);

    main.compile(LEVER);
    String printed = tests.compile(PLATE);

    assertThat(printed).contains(Problem.ENTRY_NAME_TAKEN.tag());
    assertThat(tests.links()).containsExactly("game.Plate$Spring#trap");
    assertThat(tests.entries()).doesNotContainKey("game.Links");
  }
}
