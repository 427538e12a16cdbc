package dev.scenelink.artemis;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.artemis.Aspect;
import com.artemis.components.SerializationTag;
import com.artemis.managers.TagManager;
import dev.scenelink.artemis.Components.Door;
import dev.scenelink.artemis.Components.IntLever;
import dev.scenelink.artemis.Components.PartLever;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is particular to artemis in slices, reloads, parts and the progress. */
final class StreamingTest {
  private static final int PAIRS = 400;

  @TempDir Path folder;

  @Test
  void ordinaryReferencesSurviveALoadInSlices() throws IOException {
    saveLeversFarFromTheirDoors();
    Run run = new Run(folder);

    CompletableFuture<ArtemisScene> loading = loadSlowly(run);
    assertThat(firstSlice(run, loading)).isLessThan(PAIRS);
    for (int frame = 0; !loading.isDone() && frame < 5000; frame++) {
      run.world.process();
    }

    ArtemisScene hub = loading.getNow(null);
    for (int i = 0; i < PAIRS; i++) {
      assertThat(run.get(hub, "Lever " + i, IntLever.class).plain).isEqualTo(hub.get("Door " + i));
    }
    String text = run.text("hub");
    run.scenes.save(hub);
    assertThat(run.text("hub")).isEqualTo(text);
  }

  @Test
  void aFieldThatTheClassNoLongerHasDoesNotStopTheSlicing() throws IOException {
    saveLeversFarFromTheirDoors();
    Run run = new Run(folder);
    run.file("hub")
        .writeString(run.text("hub").replace("\"plain\"", "\"old\": 3, \"plain\""), false);

    CompletableFuture<ArtemisScene> loading = loadSlowly(run);
    assertThat(firstSlice(run, loading)).isLessThan(PAIRS);
    for (int frame = 0; !loading.isDone() && frame < 5000; frame++) {
      run.world.process();
    }

    ArtemisScene hub = loading.getNow(null);
    assertThat(run.get(hub, "Lever 7", IntLever.class).plain).isEqualTo(hub.get("Door 7"));
  }

  @Test
  void aFaultInALateSliceTakesOutTheEarlierOnesAndNoOtherEntity() throws IOException {
    saveLeversFarFromTheirDoors();
    Run run = new Run(folder);
    run.file("hub")
        .writeString(run.text("hub").replace("\"width\": " + PAIRS, "\"width\": []"), false);
    run.world.create();

    CompletableFuture<ArtemisScene> loading = loadSlowly(run);
    for (int frame = 0; !loading.isDone() && frame < 5000; frame++) {
      run.world.process();
    }

    assertThat(assertThrows(CompletionException.class, () -> loading.getNow(null)))
        .hasMessageThat()
        .contains("hub.json");
    assertThat(run.count(Aspect.all())).isEqualTo(1);
  }

  @Test
  void aReloadHandsATagToTheNewEntity() throws IOException {
    Run run = new Run(folder, new TagManager());
    TagManager tags = run.world.getSystem(TagManager.class);
    ArtemisScene hub = run.create("hub");
    tags.register("exit", run.spawnDoor(hub, "Gate"));
    run.scenes.save(hub);

    ArtemisScene fresh = run.scenes.reload(hub);
    run.world.process();

    assertThat(tags.getEntityId("exit")).isEqualTo(fresh.get("Gate"));
  }

  @Test
  void aLinkToAnEntityFollowsItsComponentAsThatIsRemovedAndCreated() {
    Run run = new Run(folder);
    ArtemisScene hub = run.create("hub");
    PartLever lever = run.spawn(hub, "Lever", PartLever.class);
    int gate = run.spawnDoor(hub, "Gate");
    run.manager.link(lever, "door", run.manager.addressOf(run.world.getEntity(gate)));

    run.world.edit(gate).remove(Door.class);
    run.world.process();
    assertThat(lever.door).isNull();
    Door second = run.world.edit(gate).create(Door.class);
    run.world.process();

    assertThat(lever.door).isSameInstanceAs(second);
  }

  @Test
  void aComponentThatComesBackWithoutThePairOfCallsIsReported() {
    Run run = new Run(folder);
    List<String> told = new ArrayList<>();
    run.manager.setProblemHandler(
        new LinkProblemHandler() {
          @Override
          public void handle(LinkProblem problem) {
            told.add(problem.toString());
          }

          @Override
          public void warn(String message) {
            told.add(message);
          }
        });
    ArtemisScene hub = run.create("hub");
    IntLever lever = run.spawn(hub, "Lever", IntLever.class);
    run.manager.link(lever, "door", run.world.getEntity(run.spawnDoor(hub, "Gate")));
    run.world.edit(hub.get("Lever")).remove(lever);
    run.world.process();

    run.world.edit(hub.get("Lever")).add(lever);
    run.world.process();

    assertThat(told.toString()).containsMatch("Lever.*setEnabled");
  }

  @Test
  void theProgressKnowsAnEntityWithNoIdByItsNumberAndKey() throws IOException {
    saveLeversFarFromTheirDoors();
    Run run = new Run(folder);
    run.scenes.keepProgress(run::file);
    ArtemisScene hub = run.load("hub");
    run.world.delete(hub.get("Lever 3"));
    run.world.process();
    run.scenes.unload(hub);

    run.load("hub");

    assertThat(run.count(Aspect.all())).isEqualTo(2 * PAIRS - 1);
    assertThat(run.manager.saveProgress()).contains("=4%0020Lever%00203 !");
  }

  /** How many entities the first frame that makes any has made. */
  private static int firstSlice(Run run, CompletableFuture<?> loading) {
    int made = 0;
    while (made == 0 && !loading.isDone()) {
      run.world.process();
      while (made < PAIRS && run.world.getMapper(SerializationTag.class).has(made)) {
        made++;
      }
    }
    return made;
  }

  private static CompletableFuture<ArtemisScene> loadSlowly(Run run) {
    run.manager.setFrameBudget(1, TimeUnit.MICROSECONDS);
    return run.scenes.loadInBackground(run.file("hub"), Runnable::run);
  }

  private void saveLeversFarFromTheirDoors() throws IOException {
    Run run = new Run(folder);
    ArtemisScene hub = run.create("hub");
    List<IntLever> levers = new ArrayList<>();
    for (int i = 0; i < PAIRS; i++) {
      levers.add(run.spawn(hub, "Lever " + i, IntLever.class));
    }
    for (int i = 0; i < PAIRS; i++) {
      run.spawn(hub, "Door " + i, Door.class).width = i + 1;
      levers.get(i).plain = hub.get("Door " + i);
    }
    run.scenes.save(hub);
  }
}
