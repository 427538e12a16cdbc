package dev.scenelink.levels.internal.play;

import dev.scenelink.levels.engine.LevelEngine;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.Spawner;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.SceneSource;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The source of one object that no level has: the game spawns it by type, or hands it over. */
public final class PlayedObject implements SceneSource {
  private final Item item;
  private final @Nullable DrawnObject origin;
  private final @Nullable Spawner spawner;
  private final Spawners spawners;
  private final LevelEngine engine;

  private PlayedObject(
      Item item,
      @Nullable String recipe,
      @Nullable Spawner spawner,
      Spawners spawners,
      LevelEngine engine) {
    this.item = item;
    this.origin = recipe == null ? null : DrawnObject.spawnedInPlay(item, recipe, spawners);
    this.spawner = spawner;
    this.spawners = spawners;
    this.engine = engine;
  }

  /** An object that lives until its level unloads. */
  public static PlayedObject added(
      LevelInfo level, Object object, Spawners spawners, LevelEngine engine) {
    return new PlayedObject(
        new Item((Info) level, 0, Collections.emptyMap()), null, any -> object, spawners, engine);
  }

  /**
   * The recipe of an object that comes back. The progress stores it, so the form must not change.
   */
  public static String recipe(String type, float x, float y, float z) {
    return bits(x) + ':' + bits(y) + ':' + bits(z) + ':' + type;
  }

  /** The object of a recipe, or null if that is damaged. */
  public static @Nullable PlayedObject of(
      LevelInfo level, LinkId id, String recipe, Spawners spawners, LevelEngine engine) {
    if (!recipe.matches("(?s)[0-9a-f]{1,8}:[0-9a-f]{1,8}:[0-9a-f]{1,8}:.*")) {
      return null;
    }
    String[] parts = recipe.split(":", 4);
    Item item = new Item((Info) level, 0, Collections.emptyMap());
    item.x = number(parts[0]);
    item.y = number(parts[1]);
    item.z = number(parts[2]);
    item.type = parts[3];
    item.linkId = id;
    return new PlayedObject(item, recipe, spawners.of(item.type), spawners, engine);
  }

  private static String bits(float number) {
    return Integer.toHexString(Float.floatToIntBits(number));
  }

  private static float number(String bits) {
    return Float.intBitsToFloat((int) Long.parseLong(bits, 16));
  }

  @Override
  public List<? extends Origin> origins() {
    return origin == null ? Collections.emptyList() : Collections.singletonList(origin);
  }

  @Override
  public int[] find(LinkId id) {
    return id.equals(item.linkId) ? new int[] {0} : new int[0];
  }

  @Override
  public @Nullable Member spawn(int position, LiveScene into) {
    Member whole = spawner == null ? null : spawners.spawn(engine, item, origin, spawner, into);
    if (whole != null && origin != null) {
      into.addId(whole, origin.id());
    }
    return whole;
  }
}
