package dev.scenelink.artemis;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.annotations.Transient;
import com.artemis.components.SerializationTag;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.SceneEngine;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reports a world's changes to the runtime. An entity is an object, and its components are parts.
 */
@SuppressWarnings("ReferenceEquality") // Components and scenes are compared by identity.
final class EntityEngine implements SceneEngine, Handles, SubscriptionListener {
  /** What artemis may later spend on one deletion, in which the game's listeners have a part. */
  private static final long NANOS_A_DELETION = 800;

  private static final long NANOS_AN_INSERTION = 800;
  private static final int SLICE = 64;

  final World world;
  final LinkedScenes links;
  final PendingChanges pending;
  final ComponentWatches watches = new ComponentWatches(this);

  /** Counts the calls of {@code World.process}. */
  long frame;

  private final Bag<Component> scratch = new Bag<>();
  private WeakReference<@Nullable LiveScene> oldest = new WeakReference<>(null);

  /** The components that had an ID or links when they were removed. */
  private final Set<Object> ended = Collections.newSetFromMap(new WeakHashMap<>());

  EntityEngine(World world, CrossSceneReferenceManager manager) {
    this.world = world;
    this.pending = new PendingChanges(world);
    this.links = LinkedScenes.of(manager, this);
    world.getAspectSubscriptionManager().get(Aspect.all()).addSubscriptionListener(this);
  }

  @Nullable Member memberAt(int entity) {
    Object object = objectOf(entity);
    return object == null ? null : links.memberOf(object);
  }

  Member require(int entity) {
    Member member = memberAt(entity);
    if (member == null || !member.scene().isLoaded()) {
      throw new LinkException("Entity " + entity + " is in no scene. Add it to one first.");
    }
    member.syncParts();
    return member;
  }

  void sync(int entity) {
    Member member = memberAt(entity);
    if (member != null) {
      member.syncParts();
    }
  }

  static int idOf(Member member) {
    return ((Entity) member.whole().object()).getId();
  }

  /** Whether all of an entity's components are parts, even if none matters to links. */
  static boolean keepsParts(Member member) {
    ArtemisScene scene = (ArtemisScene) member.scene().front();
    return member.origin() != null || scene == null || scene.isLevel;
  }

  void put(int entity, LiveScene scene) {
    Member member = memberAt(entity);
    if (member != null && member.scene().isLoaded() && member.scene() != scene) {
      member.syncParts();
      member.setTag(null);
      member.moveTo(scene);
    } else if (member == null || member.scene() != scene) {
      if (member != null) {
        member.release();
        announce(entity); // A load may have held it back.
      }
      watches.joining(entity);
      Member added = scene.add(world.getEntity(entity), null);
      if (member != null || !pending.changed.get(entity)) {
        added.syncParts(); // Artemis has announced its components already.
      }
    }
  }

  /** The components of a new entity that can be its parts: those that no other entity has. */
  List<Component> freeComponentsOf(int entity) {
    watches.joining(entity);
    List<Component> components = componentsOf(entity);
    for (int i = components.size() - 1; i >= 0; i--) {
      Component component = components.get(i);
      watches.on(component.getClass()).seen.set(entity, component);
      Member other = links.memberOf(component);
      if (other != null && !other.scene().isOver()) {
        other.whole().syncParts(); // A pool may have taken it from there.
        if (!other.isGone()) {
          components.remove(i);
        }
      }
    }
    return components;
  }

  List<Component> componentsOf(int entity) {
    world.getComponentManager().getComponentsFor(entity, scratch);
    List<Component> components = new ArrayList<>(scratch.size());
    for (int i = 0; i < scratch.size(); i++) {
      components.add(scratch.get(i));
    }
    scratch.clear();
    return components;
  }

  static boolean isSaved(Object component) {
    return !component.getClass().isAnnotationPresent(Transient.class);
  }

  @Nullable String keyOf(int entity) {
    SerializationTag tag = world.getMapper(SerializationTag.class).get(entity);
    return tag == null ? null : tag.tag;
  }

  @Override
  public void inserted(IntBag entities) {
    watches.announced();
  }

  /** Artemis calls this before it hands the ids out again. */
  @Override
  public void removed(IntBag deleted) {
    watches.announced();
    watches.checkMattering(pending.beingAnnounced);
    release(deleted);
  }

  /** Their fields stay as they are, for the systems that have yet to hear of the deletion. */
  private void release(IntBag deleted) {
    List<Member> dead = new ArrayList<>(deleted.size());
    for (int i = 0; i < deleted.size(); i++) {
      Member member = memberAt(deleted.get(i));
      if (member != null) {
        dead.add(member);
      }
    }
    if (!dead.isEmpty()) {
      links.manager().batch(() -> dead.forEach(Member::release));
    }
  }

  @Override
  public List<?> partsOf(Member whole) {
    int entity = idOf(whole);
    List<Object> now = new ArrayList<>(componentsOf(entity));
    for (Object part : now) {
      watches.on(((Component) part).getClass()).seen.set(entity, (Component) part);
      if (!ended.isEmpty() && ended.remove(part)) {
        links.warn(
            "The "
                + part.getClass().getSimpleName()
                + " of "
                + nameOf(whole)
                + " has come back after its removal, which ended its"
                + " links and its ID. To take it out of play for a while, leave it on its entity and call SceneLinkSystem.setEnabled.");
      }
    }
    for (Object part : whole.parts()) {
      if (!(part instanceof Component)) {
        now.add(part);
      } else if (!(part instanceof PooledComponent)
          && !isOn(entity, (Component) part)
          && isLinked(part)) {
        ended.add(part);
      }
    }
    return now;
  }

  private boolean isOn(int entity, Component component) {
    return watches.on(component.getClass()).on(entity) == component;
  }

  private boolean isLinked(Object part) {
    Member member = links.memberOf(part);
    return member != null && member.isLinked();
  }

  @Override
  public boolean catchUp(LiveScene scene, FrameBudget budget) {
    watches.checkPending();
    if (scene.isVisit()) {
      scene.members().forEach(Member::syncParts);
    } else if (isOldest(scene)) {
      watches.checkReplaced(); // Once serves all scenes.
    }
    if (!pending.deleted.isEmpty()) {
      release(pending.deleted.toIntBag(new IntBag()));
    }
    return true;
  }

  /** Listing the scenes for each of them would make an unload quadratic. */
  private boolean isOldest(LiveScene scene) {
    LiveScene known = oldest.get();
    if (known == null || !known.isLoaded()) {
      known = links.loaded().stream().findFirst().orElse(null);
      oldest = new WeakReference<>(known);
    }
    return known == scene;
  }

  @Override
  public void catchUp(Object object) {
    Member member = links.memberOf(object);
    if (member != null
        && !(object instanceof Component && isOn(idOf(member), (Component) object))) {
      member.whole().syncParts();
    }
    if (object instanceof Component && links.memberOf(object) == null) {
      watches.search((Component) object);
    }
  }

  @Override
  public void remove(Member member) {
    if (member.object() instanceof Entity) {
      world.delete(idOf(member));
    } else if (member.object() instanceof Component
        && isOn(idOf(member), (Component) member.object())) {
      Class<? extends Component> type = ((Component) member.object()).getClass();
      watches.on(type).seen.set(idOf(member), null);
      world.getMapper(type).remove(idOf(member));
    }
  }

  /** Keeps the systems from meeting a new entity of a loading scene before it has its state. */
  void holdBack(int entity, LiveScene into) {
    if (!into.isLoaded() && !into.isVisit()) {
      ArtemisScene.of(into).arriving.add(entity);
      pending.changed.clear(entity);
    }
  }

  @Override
  public boolean enter(LiveScene live, FrameBudget budget) {
    ArtemisScene scene = ArtemisScene.of(live);
    for (long done = 0; scene.announced < scene.arriving.size(); done++) {
      if (done % SLICE == 0 && !budget.hasRoomFor(done * NANOS_AN_INSERTION)) {
        return false;
      }
      announce(scene.arriving.get(scene.announced++));
    }
    return true;
  }

  private void announce(int entity) {
    if (world.getEntityManager().isActive(entity) && !pending.deleted.get(entity)) {
      pending.changed.set(entity);
    }
  }

  @Override
  public boolean leave(LiveScene live, FrameBudget budget) {
    ArtemisScene scene = ArtemisScene.of(live);
    if (scene.leaving == null) {
      scene.leaving = live.members().iterator();
      scene.tags.giveBack();
    }
    for (long deleted = 0; scene.leaving.hasNext(); deleted++) {
      if (deleted % SLICE == 0 && !budget.hasRoomFor(deleted * NANOS_A_DELETION)) {
        return false;
      }
      Member member = scene.leaving.next();
      if (!member.isGone()) {
        world.delete(idOf(member));
      }
    }
    scene.leaving = Collections.emptyIterator();
    return true;
  }

  @Override
  public String nameOf(Member member) {
    String key = keyOf(idOf(member));
    String name = key != null ? key : "entity " + idOf(member);
    return member.whole() == member
        ? name
        : name + " (" + member.object().getClass().getSimpleName() + ")";
  }

  @Override
  public int handleOf(Object object) {
    return object instanceof Entity && ((Entity) object).getWorld() == world
        ? ((Entity) object).getId()
        : -1;
  }

  @Override
  public @Nullable Object objectOf(int handle) {
    try {
      return handle < 0 ? null : world.getEntity(handle);
    } catch (ArrayIndexOutOfBoundsException pastTheEnd) {
      return null; // Artemis does not say how many ids it has handed out.
    }
  }
}
