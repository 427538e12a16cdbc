package dev.scenelink.levels.internal.play;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.engine.LevelEngine;
import dev.scenelink.levels.internal.typed.Filling;
import dev.scenelink.levels.internal.typed.LevelTypes;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelLayer;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.PlayHooks;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game's spawners and hooks, and the one way in which an editor's object joins a scene. */
public final class Spawners implements PlayHooks {
  public final Map<String, Spawner> byType = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  public final Map<String, Spawner> byLayer = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  public final Set<String> respawning = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  public @Nullable Spawner others;
  public @Nullable Spawner level;
  public @Nullable Consumer<Object> onSpawn;
  public @Nullable Consumer<Object> onDespawn;

  final LinkedScenes scenes;

  private final LevelTypes types;

  public Spawners(LinkedScenes scenes) {
    this.scenes = scenes;
    this.types = new LevelTypes(scenes.entries());
  }

  /** The spawner for a type, or null if its objects are left out. */
  public @Nullable Spawner of(String type) {
    Spawner spawner = ownOf(type);
    return spawner != null ? spawner : others;
  }

  /** Like {@link #of(String)}, for a drawn object, whose layer or groups may have a spawner. */
  @Nullable Spawner of(LevelObject object) {
    Spawner spawner = ownOf(object.type());
    LevelLayer layer = byLayer.isEmpty() ? null : object.inLayer();
    for (; spawner == null && layer != null; layer = layer.group()) {
      spawner = byLayer.get(layer.name());
    }
    return spawner != null ? spawner : others;
  }

  private @Nullable Spawner ownOf(String type) {
    Spawner spawner = byType.get(type);
    return spawner != null ? spawner : types.spawnerOf(type);
  }

  /** Has the game make one object, and adds that to a scene. Returns null if it is left out. */
  @Nullable Member spawn(
      LevelEngine engine,
      LevelObject object,
      @Nullable Origin origin,
      @Nullable Spawner spawner,
      LiveScene into) {
    try {
      into.setHooks(this);
      // What the game adds has no origin, and keeps the values that the game gave it.
      Filling filling = origin != null && types.hasProperties() ? new Filling(types, object) : null;
      List<?> made =
          engine.spawn(
              object,
              filling != null && spawner != null
                  ? engine.observed(spawner, filling::fillReturned)
                  : spawner,
              into);
      if (made.isEmpty()) {
        return null;
      } else if (filling != null) {
        filling.fillRest(made); // Joining a scene takes the values that progress is measured from.
      }
      Member whole =
          into.add(requireNonNull(made.get(0), "A spawner's list may not hold null."), origin);
      for (int i = 1; i < made.size(); i++) {
        whole.addPart(requireNonNull(made.get(i), "A spawner's list may not hold null."), null);
      }
      if (filling != null) {
        filling.finish();
      }
      return whole;
    } catch (LevelException placed) {
      throw placed;
    } catch (RuntimeException e) {
      if (origin == null) {
        throw e;
      }
      throw new LevelException(
          object.file(),
          object.line(),
          (into.isVisit()
                  ? "Spawning " + object + " of the level \"" + object.level().name() + "\""
                  : "The level \""
                      + object.level().name()
                      + "\" was not loaded, since spawning "
                      + object)
              + " failed: "
              + e,
          e);
    }
  }

  @Override
  public boolean hearsEntries() {
    return onSpawn != null;
  }

  @Override
  public void entered(Object object) {
    if (onSpawn != null) {
      onSpawn.accept(object);
    }
  }

  @Override
  public void left(Object object) {
    if (onDespawn != null) {
      onDespawn.accept(object);
    }
  }
}
