package dev.scenelink.artemis;

import com.artemis.Component;
import com.artemis.ComponentType;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The watches on the component classes that matter to links, and on those that have been parts. Its
 * lists are walked by index, since a link listener may start a watch meanwhile.
 */
final class ComponentWatches {
  private final EntityEngine engine;
  private final Map<Class<?>, ComponentWatch> byClass = new HashMap<>();
  private final List<ComponentWatch> all = new ArrayList<>();
  private final List<ComponentWatch> mattering = new ArrayList<>();

  /** The entities that have joined a scene since the last announcement or search. */
  private final IntBag joined = new IntBag();

  private int typesSeen;

  ComponentWatches(EntityEngine engine) {
    this.engine = engine;
  }

  ComponentWatch on(Class<? extends Component> type) {
    ComponentWatch watch = byClass.get(type);
    if (watch == null) {
      watch = new ComponentWatch(engine, type);
      byClass.put(type, watch);
      all.add(watch);
    }
    return watch;
  }

  /** Starts to watch the classes that matter, of those that the world has met since. */
  void discover() {
    ImmutableBag<ComponentType> types = engine.world.getComponentManager().getComponentTypes();
    while (typesSeen < types.size()) {
      Class<? extends Component> type = types.get(typesSeen++).getType();
      if (engine.links.matters(type)) {
        mattering.add(on(type));
        on(type).checkAll();
      }
    }
  }

  /** Call it before an entity joins a scene. Its id may have been another's. */
  void joining(int entity) {
    for (int i = 0; i < all.size(); i++) {
      if (entity < all.get(i).seen.size()) {
        all.get(i).seen.set(entity, null);
      }
    }
    joined.add(entity);
  }

  void announced() {
    joined.setSize(0);
    discover();
  }

  /** Has holders be known before the deaths that artemis announces along with them. */
  void checkMattering(IntBag entities) {
    for (int i = 0; i < mattering.size(); i++) {
      mattering.get(i).inserted(entities);
    }
  }

  /** Notices all that artemis has yet to announce, such as a pool's recycling of a holder. */
  void checkPending() {
    discover();
    BitVector changed = engine.pending.changed;
    for (int entity = changed.nextSetBit(0); entity >= 0; entity = changed.nextSetBit(entity + 1)) {
      for (int i = 0; i < all.size(); i++) {
        all.get(i).check(entity, false);
      }
    }
  }

  /** Notices the components that matter and were replaced, which artemis never announces. */
  void checkReplaced() {
    for (int i = 0; i < mattering.size(); i++) {
      mattering.get(i).checkAll();
    }
  }

  /** Makes a component a part, if any entity of a scene has it. The newest are looked at first. */
  void search(Component component) {
    ComponentWatch watch = on(component.getClass());
    int[] newest = java.util.Arrays.copyOf(joined.getData(), joined.size());
    joined.setSize(0);
    for (int entity : newest) {
      engine.sync(entity);
    }
    if (newest.length > 0) {
      joined.add(newest[newest.length - 1]); // It may yet get more components.
    }
    if (engine.links.memberOf(component) == null) {
      searchAll(watch);
    }
  }

  /** Makes parts of all the components of a class that entities of scenes have. */
  void searchAll(ComponentWatch watch) {
    BitVector changed = engine.pending.changed;
    for (int entity = changed.nextSetBit(0); entity >= 0; entity = changed.nextSetBit(entity + 1)) {
      watch.check(entity, true);
    }
    watch.checkAll();
  }
}
