package dev.scenelink.check.internal.levels;

import static dev.scenelink.scenes.internal.survey.Wording.quote;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.scenes.internal.survey.Outline;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the level that now has a missing target: by its iid in LDtk, and otherwise by its name. */
final class Elsewhere {
  /** The only object of its project that a link could mean. */
  record Match(Outline scene, Outline.Item item) {
    String advice(Outline named) {
      return "Its target is not in %s, but %s is in %s, at %s. If that is meant, set the link again in the editor."
          .formatted(
              quote(named.name), item.describe(), quote(scene.name), scene.place(item.line()));
    }
  }

  private record Key(String project, String target) {}

  private final List<Outline> scenes;

  /** Filled at the first question. A name that several objects have is empty. */
  private final Map<Key, Optional<Match>> matches = new HashMap<>();

  Elsewhere(List<Outline> scenes) {
    this.scenes = scenes;
  }

  @Nullable Match find(String project, String target) {
    if (matches.isEmpty()) {
      scenes.forEach(this::add);
    }
    // Every Tiled map counts its ids from 1, so a number says nothing about another map.
    return Names.isNumber(target)
        ? null
        : matches
            .getOrDefault(new Key(project, Content.key(target)), Optional.empty())
            .orElse(null);
  }

  private void add(Outline scene) {
    for (Outline.Item item : scene.items) {
      String target = scene.format == Outline.Format.LDTK ? item.key() : item.name();
      // An object with no name of its own is shown under its class, which no link can name.
      boolean unnamed =
          item.key().isEmpty()
              || (scene.format == Outline.Format.TILED && target.equals(item.type()));
      matches.merge(
          new Key(scene.project, unnamed ? "" : Content.key(target)),
          Optional.of(new Match(scene, item)),
          (first, second) -> Optional.empty());
    }
  }
}
