package dev.scenelink.levels.internal.play;

import dev.scenelink.levels.engine.Drawn;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.runtime.LinkId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a level in play remembers of one of the editor's objects. It keeps no properties. */
final class DrawnObject extends Drawn {
  /** A copy with only what names the object. */
  final Item item;

  /** Whether it stands for the level itself. */
  boolean isRoot;

  /** The class of the part that its spawner returned first, if the engine made the object. */
  @Nullable Class<?> bareClass;

  private final Spawners spawners;
  private final @Nullable String recipe;
  private final long high;
  private final long low;

  private DrawnObject(Item item, Spawners spawners, @Nullable String recipe) {
    LinkId id = item.address().id();
    this.item = item.withoutValues();
    this.spawners = spawners;
    this.recipe = recipe;
    this.high = id.high();
    this.low = id.low();
  }

  private DrawnObject(Item item, Spawners spawners) {
    super(item, item.savedName());
    LinkId id = item.address().id();
    this.item = item.withoutValues();
    this.spawners = spawners;
    this.recipe = null;
    this.high = id.high();
    this.low = id.low();
  }

  /** A number or a name can come to be another object's. An iid, or a level's root, cannot. */
  static DrawnObject of(Item item, boolean isUnique, Spawners spawners) {
    return isUnique ? new DrawnObject(item, spawners, null) : new DrawnObject(item, spawners);
  }

  static DrawnObject spawnedInPlay(Item item, String recipe, Spawners spawners) {
    return new DrawnObject(item, spawners, recipe);
  }

  @Override
  public LinkId id() {
    return LinkId.of(high, low);
  }

  @Override
  public List<LinkId> aliases() {
    return item.aliases();
  }

  @Override
  public @Nullable String key() {
    return item.linkId == null ? item.id : null;
  }

  @Override
  public String describe() {
    return item
        + (recipe != null
            ? " that was spawned in play"
            : item.line() > 0 ? " on line " + item.line() : "");
  }

  @Override
  public boolean respawns() {
    return spawners.respawning.contains(item.type);
  }

  @Override
  public @Nullable String recipe() {
    return recipe;
  }

  @Override
  public String name() {
    return item.name;
  }

  @Override
  public String type() {
    return item.type;
  }
}
