package dev.scenelink.benchmarks.engines;

import static dev.scenelink.benchmarks.engines.LargeScenes.LINKS;
import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Heap;
import dev.scenelink.benchmarks.engines.Things.Panel;
import dev.scenelink.benchmarks.engines.Things.Rig;
import dev.scenelink.benchmarks.engines.Things.Thing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The heap of loaded {@code .scene} files, less that of the same scenes without links. */
final class LinkBytes<S> {
  private enum Kind {
    FIELD,
    SLOT,
    ROUTE
  }

  private final Supplier<SceneFileGame<S, ?>> games;

  LinkBytes(Supplier<SceneFileGame<S, ?>> games) {
    this.games = games;
  }

  void measure(Figures figures) throws IOException {
    write(false);
    Map<Kind, Long> without = heapOfLoaded();
    write(true);
    Map<Kind, Long> with = heapOfLoaded();
    for (Kind kind : Kind.values()) {
      figures.atMost(
          "Bytes a link, in a " + kind.name().toLowerCase(Locale.ROOT),
          (requireNonNull(with.get(kind)) - requireNonNull(without.get(kind))) / (double) LINKS,
          kind == Kind.FIELD ? 100 : 160,
          LINKS + " links");
    }
  }

  /** The heap of the targets and the holders of each kind, each pair in a game of its own. */
  private Map<Kind, Long> heapOfLoaded() throws IOException {
    Map<Kind, Long> bytes = new EnumMap<>(Kind.class);
    for (Kind kind : Kind.values()) {
      Game<S, Thing> game = games.get();
      long before = Heap.live(game);
      game.load(kind.name());
      game.load("targets");
      bytes.put(kind, Heap.live(game) - before);
    }
    return bytes;
  }

  /** Each link of a kind has a target of its own, and they are in random order. */
  private void write(boolean linked) throws IOException {
    SceneFileGame<S, ?> game = games.get();
    List<S> scenes = new ArrayList<>(List.of(game.create("targets")));
    List<@Nullable Thing> targets = new ArrayList<>();
    for (int i = 0; i < LINKS; i++) {
      Thing target = game.spawn(scenes.get(0));
      targets.add(linked ? target : null);
    }
    Collections.shuffle(targets, new Random(1));
    for (Kind kind : Kind.values()) {
      S holders = game.create(kind.name());
      scenes.add(holders);
      int each = kind == Kind.FIELD ? 1 : Things.SLOTS;
      for (int i = 0; i < LINKS; i += each) {
        game.spawnWith(holders, holderOf(kind, targets.subList(i, i + each)));
      }
    }
    game.save(scenes);
  }

  private static Component holderOf(Kind kind, List<@Nullable Thing> targets) {
    return switch (kind) {
      case FIELD -> {
        Thing thing = new Thing();
        thing.next = targets.get(0);
        yield thing;
      }
      case SLOT -> {
        Panel panel = new Panel();
        panel.things.addAll(targets);
        yield panel;
      }
      case ROUTE -> {
        Rig rig = new Rig();
        targets.toArray(rig.bones);
        yield rig;
      }
    };
  }
}
