package dev.scenelink.artemis;

import dev.scenelink.artemis.internal.json.FileSlice;
import dev.scenelink.io.BackgroundLoader;
import dev.scenelink.runtime.FrameBudget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Makes a file's entities a slice at a time, and then links them. */
final class BackgroundLoad implements BackgroundLoader.Steps<ArtemisScene> {
  /** About a tenth of a millisecond's work, beside which a slice's own cost is small. */
  private static final int ENTITIES_A_SLICE = 128;

  private static final long NANOS_TO_PREPARE_A_RECORD = 500;

  private final ArtemisScene scene;
  private final JsonLoad entities;
  private final Deque<FileSlice> slices;
  private final Executor executor;
  private @Nullable CompletableFuture<Arrival> arrival;

  /** It is made on the executor. */
  BackgroundLoad(JsonLoad entities, ParsedScene parsed, Executor executor) {
    this.scene = entities.scene;
    this.entities = entities;
    this.slices = new ArrayDeque<>(parsed.slices(ENTITIES_A_SLICE));
    this.executor = executor;
  }

  @Override
  public @Nullable ArtemisScene advance(FrameBudget budget) {
    scene.membership.makeWayFor(scene.id());
    entities.make(slices, budget);
    if (!slices.isEmpty()) {
      return null;
    }
    if (arrival == null) {
      budget.isSpent(); // The first answer of a frame is always yes.
      boolean now = budget.hasRoomFor(entities.records.size() * NANOS_TO_PREPARE_A_RECORD);
      arrival =
          now || entities.records.size() < ENTITIES_A_SLICE
              ? CompletableFuture.completedFuture(prepare())
              : CompletableFuture.supplyAsync(this::prepare, executor);
    }
    return arrival.isDone() && arrival.join().advance(budget) ? scene : null;
  }

  private Arrival prepare() {
    return new Arrival(scene, entities.records, null);
  }

  @Override
  public boolean abandon(FrameBudget budget) {
    if (arrival != null && arrival.isDone() && !arrival.isCompletedExceptionally()) {
      arrival.join().abandon();
    }
    arrival = null;
    entities.giveBackTags();
    return scene.leave(budget);
  }
}
