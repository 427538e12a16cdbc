package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The check and a game judge the same generated and damaged projects, and must agree. */
final class AgreementTest {
  static final class Lever {
    @CrossSceneReference Door door;
  }

  static final class Door {}

  @TempDir Path folder;

  @Test
  void whatTheCheckPassesAGamePlays() throws IOException {
    compare(0, 60);
  }

  @Test
  @Tag("slow")
  void andSoForManyMoreProjects() throws IOException {
    compare(60, 2000);
  }

  private void compare(int firstSeed, int endSeed) throws IOException {
    Map<String, Integer> outcomes = new TreeMap<>();
    for (int seed = firstSeed; seed < endSeed; seed++) {
      RandomProject project = new RandomProject(new Random(seed * 7919L));
      Path home = folder.resolve("game" + seed);
      for (Map.Entry<String, String> file : project.files.entrySet()) {
        Files.createDirectories(home.resolve(file.getKey()).getParent());
        Files.write(home.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
      }
      List<String> reports = new ArrayList<>();
      String outcome = play(home.resolve(project.opened), reports);
      Check check;
      try {
        check = Check.of(List.of(home));
      } catch (IOException badSettings) {
        assertWithMessage("seed %s: %s", seed, badSettings).that(outcome).isEqualTo("refused");
        continue;
      }
      String story =
          "seed %d, %s: the game said %s, and the check %s"
              .formatted(seed, project.damages, reports, check.problems());
      if (outcome.equals("played")) {
        // The check also finds faults that no game meets, so only a sound project has to pass.
        assertWithMessage(story).that(check.passed() || !project.damages.isEmpty()).isTrue();
      } else {
        assertWithMessage(story).that(project.damages).isNotEmpty();
        assertWithMessage(story).that(check.problems()).isNotEmpty();
        // A game does without a tileset or a world's map, and both only warn of that.
        boolean onlyWarned =
            reports.stream()
                .allMatch(it -> it.matches("(?s).*The (tileset|map) \\S+ is missing.*"));
        assertWithMessage(story).that(check.passed() && !onlyWarned).isFalse();
      }
      outcomes.merge(outcome, 1, Integer::sum);
    }
    assertThat(outcomes.keySet()).containsExactly("played", "reported", "refused");
  }

  private static String play(Path opened, List<String> reports) {
    CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
    manager.setProblemHandler(
        new LinkProblemHandler() {
          @Override
          public void handle(LinkProblem problem) {
            reports.add(problem.toString());
          }

          @Override
          public void warn(String message) {
            reports.add(message);
          }
        });
    try {
      Levels levels = new Levels(LevelProject.open(opened.toFile()), manager);
      levels.spawn("Lever", object -> new Lever());
      levels.spawnOthers(object -> new Door());
      for (LevelInfo level : levels.project().levels()) {
        levels.load(level.id());
      }
      return reports.isEmpty() ? "played" : "reported";
    } catch (LevelException refusal) {
      reports.add("refused: " + refusal.getMessage());
      return "refused";
    }
  }
}
