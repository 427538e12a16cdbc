package dev.scenelink.artemis;

import com.artemis.Entity;
import com.artemis.managers.TagManager;
import dev.scenelink.runtime.adapter.Member;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A tag belongs to one entity, so loading takes some from live ones. This gives them back. */
final class TakenTags {
  private final EntityEngine engine;
  private final Map<String, Runnable> returns = new HashMap<>(0);

  TakenTags(EntityEngine engine) {
    this.engine = engine;
  }

  /** Call it before an entity with the tag is made. */
  void note(String tag) {
    TagManager tags = tag.isEmpty() ? null : engine.world.getSystem(TagManager.class);
    if (tags != null && tags.isRegistered(tag)) {
      Entity entity = tags.getEntity(tag);
      Member member = engine.links.memberOf(entity);
      long frame = engine.frame;
      // The id of an entity that is in no scene may have been reused since.
      BooleanSupplier lives =
          () ->
              member != null ? !member.isGone() && !member.scene().isOver() : engine.frame == frame;
      returns.putIfAbsent(
          tag,
          () -> {
            if (lives.getAsBoolean()) {
              tags.register(tag, entity);
            }
          });
    }
  }

  void giveBack(String tag) {
    Runnable action = returns.remove(tag);
    if (action != null) {
      action.run();
    }
  }

  void giveBack() {
    returns.values().forEach(Runnable::run);
    returns.clear();
  }
}
