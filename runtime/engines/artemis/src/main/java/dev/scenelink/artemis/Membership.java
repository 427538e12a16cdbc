package dev.scenelink.artemis;

import static java.util.Objects.requireNonNull;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.World;
import com.artemis.annotations.Transient;
import com.artemis.components.SerializationTag;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.ProgressEngine;
import dev.scenelink.runtime.SceneEngine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Knows which scene each entity is in, and describes the world to the runtime. */
final class Membership
    implements SceneEngine<ArtemisScene>, ProgressEngine<ArtemisScene>, SubscriptionListener {
  final World world;
  final LinkedScenes<ArtemisScene> links;

  final ComponentWatches watches = new ComponentWatches(this);
  final NewEntities newEntities;
  final CrossSceneReferenceManager manager;
  final Set<ArtemisScene> loaded = new LinkedHashSet<>();

  /** The loaded scenes that are to be unloaded in the background. */
  final Set<ArtemisScene> leaving = new LinkedHashSet<>();

  /** See {@link SceneMembers}. */
  final IntBag positions = new IntBag();

  /** The entities that have joined a scene since artemis last announced any. */
  final IntBag newlyJoined = new IntBag();

  /** The IDs by which the progress knows the entities that were read from files. */
  final Bag<@Nullable LinkId> lastingIds = new Bag<>();

  /** The entities for which a link has had to choose among the components. */
  private final BitVector wholes = new BitVector();

  private final Bag<Component> scratch = new Bag<>();
  private final Bag<@Nullable ArtemisScene> scenes = new Bag<>();

  /**
   * Outlasts an entity's membership, since its handle is read while the links to it are cleared.
   */
  private final Bag<@Nullable Entity> handles = new Bag<>();

  Membership(World world, CrossSceneReferenceManager manager) {
    this.world = world;
    this.newEntities = new NewEntities(world);
    this.manager = manager;
    this.links = new LinkedScenes<>(manager, this);
    links.keepProgress(this);
    world.getAspectSubscriptionManager().get(Aspect.all()).addSubscriptionListener(this);
  }

  @Nullable ArtemisScene sceneAt(int entity) {
    return entity >= 0 && entity < scenes.size() ? scenes.get(entity) : null;
  }

  /** No entity in a scene has this id or a higher one. */
  int limit() {
    return scenes.size();
  }

  void put(int entity, ArtemisScene scene) {
    ArtemisScene from = sceneAt(entity);
    if (from == scene) {
      return;
    }
    if (from != null) {
      watches.sync(entity);
      from.members.remove(entity);
    } else if (entity < lastingIds.size()) {
      lastingIds.set(entity, null);
    }
    scenes.set(entity, scene);
    scene.members.add(entity);
    handles.set(entity, world.getEntity(entity));
    newlyJoined.add(entity);
    if (from != null && from.isLoaded()) {
      links.moved(from, scene, withParts(entity));
    } else if (from != null) {
      release(from, withParts(entity));
    }
  }

  /** Deletes an entity that the runtime has let go of, or never had. */
  void delete(int entity) {
    takeOut(entity);
    watches.forget(entity);
    world.delete(entity);
  }

  private void takeOut(int entity) {
    requireNonNull(sceneAt(entity)).members.remove(entity);
    scenes.set(entity, null);
    wholes.clear(entity);
  }

  /** Ends the links of objects that are gone, and may be in use again as others. */
  void release(ArtemisScene scene, List<?> objects) {
    if (scene.isArriving()) {
      scene.lostEarly.addAll(objects);
    } else {
      links.released(scene, objects);
    }
  }

  void gainedPart(ArtemisScene scene, int entity) {
    if (wholes.get(entity)) {
      links.partsChanged(scene, world.getEntity(entity));
    }
  }

  /** Finishes the unloading of the scenes with this id. */
  void makeWayFor(String id) {
    for (ArtemisScene scene : new ArrayList<>(leaving)) {
      if (scene.id().equals(id)) {
        scene.leave(FrameBudget.UNLIMITED);
      }
    }
  }

  @Override
  public void inserted(IntBag entities) {
    watches.announced();
  }

  /** Artemis calls this before it hands the ids out again. */
  @Override
  public void removed(IntBag deleted) {
    watches.announced();
    Map<ArtemisScene, List<Object>> gone = new LinkedHashMap<>();
    for (int i = 0; i < deleted.size(); i++) {
      int entity = deleted.get(i);
      ArtemisScene scene = sceneAt(entity);
      if (scene != null) {
        List<Object> objects = gone.computeIfAbsent(scene, key -> new ArrayList<>());
        int start = objects.size();
        addWithParts(entity, objects);
        watches.drop(entity, objects, start);
        takeOut(entity);
      }
    }
    if (!gone.isEmpty()) {
      // Their fields stay as they are, for the systems that have yet to hear of the deletion.
      manager.batch(() -> gone.forEach(this::release));
    }
  }

  void copyLinks(int original, int copy) {
    ArtemisScene from = requireScene(original);
    ArtemisScene to = requireScene(copy);
    IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    for (Component component : componentsOf(original)) {
      Component twin = world.getMapper(component.getClass()).get(copy);
      if (twin != null) {
        copies.put(component, twin);
      }
    }
    watches.sync(original);
    watches.sync(copy);
    links.copied(from, to, copies);
  }

  ArtemisScene requireScene(int entity) {
    ArtemisScene scene = sceneAt(entity);
    if (scene == null || !scene.isLoaded()) {
      throw new LinkException("Entity " + entity + " is in no scene. Add it to one first.");
    }
    return scene;
  }

  @Override
  public void catchUp(Object object) {
    if (object instanceof Component) {
      watches.on((Component) object).confirm((Component) object);
    }
  }

  List<Component> componentsOf(int entity) {
    List<Component> components = new ArrayList<>();
    world.getComponentManager().getComponentsFor(entity, new Bag<>(8)).forEach(components::add);
    return components;
  }

  /** An entity, and then its components. */
  List<Object> withParts(int entity) {
    List<Object> objects = new ArrayList<>();
    addWithParts(entity, objects);
    return objects;
  }

  private void addWithParts(int entity, List<Object> objects) {
    objects.add(world.getEntity(entity));
    world.getComponentManager().getComponentsFor(entity, scratch);
    for (int i = 0; i < scratch.size(); i++) {
      objects.add(scratch.get(i));
    }
    scratch.clear();
  }

  static boolean isSaved(Component component) {
    return !component.getClass().isAnnotationPresent(Transient.class);
  }

  @Nullable String keyOf(int entity) {
    SerializationTag tag = world.getMapper(SerializationTag.class).get(entity);
    return tag == null ? null : tag.tag;
  }

  String nameOf(int entity) {
    String key = keyOf(entity);
    return key != null ? key : "entity " + entity;
  }

  @Override
  public String idOf(ArtemisScene scene) {
    return scene.id();
  }

  @Override
  public List<?> objectsOf(ArtemisScene scene) {
    List<Object> objects = new ArrayList<>();
    Set<Component> listed = Collections.newSetFromMap(new IdentityHashMap<>());
    IntBag entities = scene.entities();
    for (int i = 0; i < entities.size(); i++) {
      objects.add(world.getEntity(entities.get(i)));
      for (Component component : componentsOf(entities.get(i))) {
        if (isSaved(component) && listed.add(component)) {
          objects.add(component);
        }
      }
    }
    return objects;
  }

  @Override
  public String pathOf(ArtemisScene scene, Object object) {
    if (object instanceof Entity) {
      return nameOf(((Entity) object).getId());
    }
    int owner = watches.ownerOf((Component) object);
    return (owner < 0 ? "a removed component" : nameOf(owner))
        + " ("
        + object.getClass().getSimpleName()
        + ")";
  }

  @Override
  public List<LinkRecord> storedRecords(ArtemisScene scene) {
    return scene.records;
  }

  @Override
  public void storeRecords(ArtemisScene scene, List<LinkRecord> records) {
    scene.records = records;
    for (LinkRecord record : records) {
      if (record.object() instanceof Component) {
        watches.on((Component) record.object());
      }
    }
  }

  @Override
  public boolean dropRecords(ArtemisScene scene) {
    scene.records = Collections.emptyList();
    return true;
  }

  @Override
  public boolean canLoadAgain(ArtemisScene scene) {
    return false;
  }

  @Override
  public List<ForwardingNote> storedNotes(ArtemisScene scene) {
    return scene.notes;
  }

  @Override
  public void storeNotes(ArtemisScene scene, List<ForwardingNote> notes) {
    scene.notes = notes;
  }

  @Override
  public boolean findsEveryObject() {
    return true;
  }

  @Override
  public List<?> partsOf(Object target) {
    int entity = handleOf(target);
    if (sceneAt(entity) == null) {
      return Collections.emptyList();
    }
    List<Component> parts = componentsOf(entity);
    parts.forEach(watches::on);
    watches.sync(entity);
    wholes.set(entity);
    return parts;
  }

  @Override
  public @Nullable String whyNoLinks(ArtemisScene scene, Object holder) {
    return holder instanceof Entity
        ? "An Entity has no link fields. The link needs a component with a @CrossSceneReference"
            + " field of that name."
        : null;
  }

  /** Stored progress holds these IDs, so the rule may not change. */
  @Override
  public @Nullable LinkId lastingIdOf(ArtemisScene scene, Object object) {
    if (scene.fetcher == null || lastingIds.isEmpty()) {
      return null;
    }
    boolean isPart = object instanceof Component;
    int entity =
        isPart
            ? watches.on((Component) object).ownerOf((Component) object, false)
            : handleOf(object);
    LinkId id = entity >= 0 && entity < lastingIds.size() ? lastingIds.get(entity) : null;
    return id != null && isPart
        ? LinkId.derive(id.toString(), object.getClass().getSimpleName())
        : id;
  }

  @Override
  public boolean keepsProgress(ArtemisScene scene) {
    return scene.fetcher != null;
  }

  @Override
  public void remove(ArtemisScene scene, List<?> objects) {
    for (Object object : objects) {
      if (object instanceof Entity && sceneOf(object) == scene) {
        delete(handleOf(object));
      }
    }
    for (Object object : objects) {
      int owner =
          object instanceof Component
              ? watches.on((Component) object).ownerOf((Component) object, false)
              : -1;
      if (owner >= 0) {
        watches.on((Component) object).forget(owner);
        world.getMapper(((Component) object).getClass()).remove(owner);
      }
    }
  }

  @Override
  public List<LinkRecord> fetch(ArtemisScene scene, String fromScene, Set<LinkId> ids) {
    return requireNonNull(scene.fetcher).apply(fromScene, ids);
  }

  @Override
  public @Nullable ArtemisScene sceneOf(Object object) {
    return sceneAt(
        object instanceof Component ? watches.ownerOf((Component) object) : handleOf(object));
  }

  @Override
  public boolean linksWithinScenes() {
    return true;
  }

  @Override
  public int handleOf(Object object) {
    return object instanceof Entity && ((Entity) object).getWorld() == world
        ? ((Entity) object).getId()
        : -1;
  }

  @Override
  public @Nullable Object objectOf(int handle) {
    return handle >= 0 && handle < handles.size() ? handles.get(handle) : null;
  }
}
