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
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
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

  /** The parts that the game has added bare. Other objects have an origin that knows. */
  private final Set<Member> addedBare = Collections.newSetFromMap(new WeakHashMap<>());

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
      @Nullable DrawnObject origin,
      @Nullable Spawner spawner,
      LiveScene into) {
    try {
      into.setHooks(this);
      // What the game adds has no origin, and keeps the values that the game gave it.
      Filling filling = origin != null && types.hasProperties() ? new Filling(types, object) : null;
      Returned returned = new Returned(filling);
      List<?> made =
          engine.spawn(object, spawner == null ? null : engine.observed(spawner, returned), into);
      if (made.isEmpty()) {
        return null;
      } else if (filling != null) {
        filling.fillRest(made); // Joining a scene takes the values that progress is measured from.
      }
      Member whole =
          into.add(requireNonNull(made.get(0), "A spawner's list may not hold null."), origin);
      for (int i = 1; i < made.size(); i++) {
        Member part =
            whole.addPart(requireNonNull(made.get(i), "A spawner's list may not hold null."), null);
        if (returned.startsWith(part.object())) {
          noteBare(part, origin);
        }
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

  private void noteBare(Member part, @Nullable DrawnObject origin) {
    if (origin == null) {
      addedBare.add(part);
    } else if (!origin.isRoot) {
      origin.bareClass = part.object().getClass();
    }
  }

  /**
   * What the game means by a member. A part that a spawner returned first stands for the entity or
   * node that the engine made for it, as it would be the object itself in a plain level.
   */
  public Member meantBy(Member member) {
    Member whole = member.whole();
    Origin origin = whole.origin();
    boolean isBare =
        origin instanceof DrawnObject
            ? member.object().getClass() == ((DrawnObject) origin).bareClass
            : addedBare.contains(member);
    return isBare ? whole : member;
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

  /** Sees what a spawner returns, before the engine does. */
  private static final class Returned implements Consumer<@Nullable Object> {
    private final @Nullable Filling filling;
    private @Nullable Object first;

    Returned(@Nullable Filling filling) {
      this.filling = filling;
    }

    @Override
    public void accept(@Nullable Object made) {
      first = made instanceof List && !((List<?>) made).isEmpty() ? ((List<?>) made).get(0) : made;
      if (filling != null) {
        filling.fillReturned(made);
      }
    }

    @SuppressWarnings("ReferenceEquality") // The game's objects are compared by identity.
    boolean startsWith(Object part) {
      return part == first;
    }
  }
}
