package dev.scenelink.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.gdx.utils.Pool.Poolable;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the adapter knows of a member beside the runtime's model. It is the member's tag. */
final class SceneEntity {
  /** It names no class of the optional module, which TeaVM and R8 would then ask for. */
  interface Stored {
    void remove(Object component);

    /** The id that the file gives a component whose class is unknown, or else null. */
    @Nullable String unknownId(Object component);
  }

  final Entity entity;

  /** Null while it has the name that its level gives it. */
  @Nullable String name;

  /** The entity's place in a {@link StoredScene}, once it has been read or written. */
  @Nullable Stored stored;

  /** The last component of each class that was removed while it had an ID or links. */
  List<Component> removed = Collections.emptyList();

  /** Whether its components were read, perhaps on another thread, and are not on the entity yet. */
  boolean unassembled;

  /** Whether the adapter has yet to add it to the engine. */
  boolean due = true;

  /** Whether Ashley has announced it as a member, and not its removal. */
  boolean announced;

  /** Whether the adapter has taken it out, or Ashley has since its scene unloaded. */
  boolean hasLeft;

  /** Whether it was disabled when the runtime last had it placed. */
  boolean wasDisabled;

  /** Whether an addition that Ashley announces is its spawner's, and is about to be undone. */
  boolean isKeptOut;

  /** Whether the next removal that Ashley announces was asked for while it was disabled. */
  boolean removalIsSpared;

  SceneEntity(Entity entity, @Nullable String name) {
    this.entity = entity;
    this.name = name;
  }

  /** The tag of a member that is no part. What a spawner has made gets one now. */
  static SceneEntity of(Member whole) {
    SceneEntity tag = (SceneEntity) whole.tag();
    if (tag == null) {
      tag = new SceneEntity((Entity) whole.object(), null);
      whole.setTag(tag);
    }
    return tag;
  }

  static String nameOf(Member whole) {
    String name = of(whole).name;
    Origin origin = whole.origin();
    if (name != null || origin == null) {
      return name != null ? name : "";
    }
    return origin.name().isEmpty() ? Objects.toString(origin.describe(), "") : origin.name();
  }

  /** Whether a pool takes the entity, and each of its components, as soon as it is removed. */
  boolean isPooled() {
    return entity instanceof Poolable;
  }

  void rememberRemoved(Component component) {
    removed = new ArrayList<>(removed);
    removed.removeIf(each -> each.getClass() == component.getClass());
    removed.add(component);
  }

  /** Returns whether this very component was among the {@link #removed}. */
  boolean forgetRemoved(Component component) {
    return !removed.isEmpty() && removed.removeIf(each -> each == component);
  }
}
