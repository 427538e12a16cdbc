package dev.scenelink.check.internal.rename;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.scenelink.check.internal.rename.Studio.SETTINGS;
import static dev.scenelink.check.internal.rename.Studio.object;
import static dev.scenelink.check.internal.rename.Studio.tmx;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.check.Problem;
import dev.scenelink.check.internal.rename.Steps.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stops a rename after each of its steps, as a failure and as a kill would. */
final class InterruptionTest {
  @TempDir Path folder;

  /** The keep and its gate have been renamed before, and an export still has their first names. */
  private Studio draw(String name) throws IOException {
    return new Studio(folder.resolve(name))
        .put(
            SETTINGS,
            "version=2\ntiled-link=map:door\nformerly.x1-y0.tmx=keep.tmx\nformerly.x1-y0.tmx#Gate=Door\n")
        .put("grid.world", "{\"patterns\":[{\"regexp\":\"x(\\\\d)-y(\\\\d)\",\"multiplierX\":9}]}")
        .put("gate.tx", "<template><object/></template>")
        .put(
            "x1-y0.tmx",
            tmx(
                "",
                object(7, "Gate", "back", "hub.tmx#1", "self", "x1-y0.tmx#Gate"),
                "<object id='8' template='gate.tx'/>"))
        .map("hub.tmx", object(1, "Lever", "map", "x1-y0", "door", "Gate"))
        .map("deep/hub.tmx", object(1, "", "door", "../x1-y0.tmx#Gate"))
        .put(
            "tower.gltf",
            """
            {"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],
             "nodes":[{"name":"Lever","extras":{"door":"keep.tmx#Door"}}]}""");
  }

  private static void kill(Studio studio, String old, String now, int steps) throws IOException {
    for (Step step : studio.plan(old, now).plan.steps.all.subList(0, steps)) {
      step.forth().run();
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "x1-y0.tmx, fort.tmx",
    "x1-y0.tmx, deep/down/fort.tmx",
    "x1-y0.tmx, keep.tmx",
    "x1-y0.tmx#Gate, Portcullis",
    "x1-y0.tmx#Gate, Door"
  })
  void aFailureChangesNothingAndAKillLeavesEveryLinkForARerunToFinish(String old, String now)
      throws IOException {
    Studio whole = draw("whole");
    Map<String, String> before = whole.files();
    List<String> links = whole.links();
    int steps = whole.plan(old, now).plan.steps.all.size();
    whole.rename(old, now);
    assertThat(steps).isAtLeast(5);

    for (int done = 1; done <= steps; done++) {
      Studio studio = draw("after" + done);
      Rename failing = studio.plan(old, now);
      Steps.Action fail =
          () -> {
            throw new IOException("The disk is full");
          };
      failing.plan.steps.all.add(done, new Step(fail, fail));
      assertThrows(IOException.class, failing::write);
      assertThat(studio.files()).isEqualTo(before);

      kill(studio, old, now, done);
      assertWithMessage("after step %s", done).that(studio.links()).isEqualTo(links);
      assertThat(studio.problems().stream().filter(Problem::isError).toList()).isEmpty();
      studio.rename(old, now);
      assertWithMessage("after step %s", done).that(studio.files()).isEqualTo(whole.files());
    }
  }

  @Tag("slow")
  @Test
  void aRerunFinishesTheRenameOfAMapThatWasMovedByHand() throws IOException {
    Studio whole = draw("whole");
    whole.rename("x1-y0.tmx", "deep/fort.tmx");

    for (int done = 0; done <= 6; done++) {
      Studio studio = draw("after" + done);
      studio.moveByHand("x1-y0.tmx", "deep/fort.tmx");
      kill(studio, "x1-y0.tmx", "deep/fort.tmx", done);
      studio.rename("x1-y0.tmx", "deep/fort.tmx");
      assertWithMessage("after step %s", done).that(studio.files()).isEqualTo(whole.files());
    }
  }

  @Test
  void aRenameThatWasCutShortIsReportedAndLosesNoLaterEdit() throws IOException {
    Studio studio = draw("game");
    int steps = studio.plan("x1-y0.tmx", "deep/fort.tmx").plan.steps.all.size();
    kill(studio, "x1-y0.tmx", "deep/fort.tmx", steps - 2);
    assertThat(Files.exists(studio.folder.resolve("deep/fort.tmx"))).isTrue();
    studio.put("x1-y0.tmx", studio.text("x1-y0.tmx") + "<!-- edited -->");

    assertThat(studio.problems().get(0).message())
        .contains("cut short. Finish it: scenelink rename");
    assertThat(studio.refusal("hub.tmx", "town.tmx"))
        .endsWith("Finish it first: scenelink rename x1-y0.tmx deep/fort.tmx");
    assertThat(studio.refusal("x1-y0.tmx", "deep/fort.tmx")).contains("has been edited since");
  }

  @Test
  void aRerunRemovesWhatAKillLeftHalfWrittenAndNoOtherProgramsFile() throws IOException {
    Studio studio = draw("game");
    kill(studio, "x1-y0.tmx", "fort.tmx", 1);
    studio.put(".1.scenelink.tmp", studio.text("hub.tmx").substring(0, 20));
    studio.put(".2.scenelink.tmp", "A scene that could not be saved");

    studio.rename("x1-y0.tmx", "fort.tmx");

    assertThat(studio.files()).doesNotContainKey(".1.scenelink.tmp");
    assertThat(studio.files()).containsKey(".2.scenelink.tmp");
  }

  @Test
  void aMapThatIsSavedMeanwhileIsLeftAloneAndAllIsPutBack() throws IOException {
    Studio studio = draw("game");
    Rename rename = studio.plan("x1-y0.tmx", "fort.tmx");
    studio.put("hub.tmx", studio.text("hub.tmx") + "<!-- edited -->");
    Map<String, String> before = studio.files();

    assertThat(assertThrows(IOException.class, rename::write)).hasMessageThat().contains("hub.tmx");

    assertThat(studio.files()).isEqualTo(before);
  }
}
