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
import com.artemis.utils.IntBag;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.SceneEngine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Knows which scene each entity is in, and describes the world to the runtime. */
final class Membership implements SceneEngine<ArtemisScene>, SubscriptionListener {
  final World world;
  final LinkedScenes<ArtemisScene> links;

  final ComponentWatches watches = new ComponentWatches(this);
  private final CrossSceneReferenceManager manager;
  private final Bag<@Nullable ArtemisScene> scenes = new Bag<>();

  /**
   * Outlasts an entity's membership, since its handle is read while the links to it are cleared.
   */
  private final Bag<@Nullable Entity> handles = new Bag<>();

  private int newest = -1;

  Membership(World world, CrossSceneReferenceManager manager) {
    this.world = world;
    this.manager = manager;
    this.links = new LinkedScenes<>(manager, this);
    world.getAspectSubscriptionManager().get(Aspect.all()).addSubscriptionListener(this);
  }

  @Nullable ArtemisScene sceneAt(int entity) {
    return entity >= 0 && entity < scenes.size() ? scenes.get(entity) : null;
  }

  /** No entity in a scene has this id or a higher one. */
  int limit() {
    return scenes.size();
  }

  /** The entity that joined a scene last, or -1. */
  int newest() {
    return newest;
  }

  void put(int entity, ArtemisScene scene) {
    ArtemisScene from = sceneAt(entity);
    if (from == scene) {
      return;
    }
    if (from != null) {
      watches.sync(entity);
      from.members.clear(entity);
      from.numbers.left(entity);
    }
    scene.numbers.joined(entity);
    scenes.set(entity, scene);
    scene.members.set(entity);
    handles.set(entity, world.getEntity(entity));
    newest = entity;
    if (from != null) {
      List<Object> parts = new ArrayList<>(componentsOf(entity));
      parts.add(world.getEntity(entity));
      links.moved(from, scene, parts);
    }
  }

  /** Takes an entity out of its scene, and returns the components that the runtime may know. */
  List<Component> remove(int entity) {
    ArtemisScene scene = requireNonNull(sceneAt(entity));
    scene.members.clear(entity);
    scene.numbers.left(entity);
    scenes.set(entity, null);
    List<Component> known = componentsOf(entity);
    watches.drop(entity, known);
    return known;
  }

  @Override
  public void inserted(IntBag entities) {}

  /** Artemis calls this before it hands the ids out again. */
  @Override
  public void removed(IntBag deleted) {
    Map<ArtemisScene, List<Object>> components = new LinkedHashMap<>();
    Map<ArtemisScene, List<Object>> entities = new LinkedHashMap<>();
    for (int i = 0; i < deleted.size(); i++) {
      int entity = deleted.get(i);
      ArtemisScene scene = sceneAt(entity);
      if (scene != null) {
        components.computeIfAbsent(scene, key -> new ArrayList<>()).addAll(remove(entity));
        entities.computeIfAbsent(scene, key -> new ArrayList<>()).add(world.getEntity(entity));
      }
    }
    if (!entities.isEmpty()) {
      // Holders go first, so links among the deleted are not reported. Their fields stay as they
      // are, for the systems that have yet to hear of the deletion.
      manager.batch(
          () -> {
            components.forEach(links::released);
            entities.forEach(links::released);
          });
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

  private ArtemisScene requireScene(int entity) {
    ArtemisScene scene = sceneAt(entity);
    if (scene == null) {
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
    return nameOf(owner) + " (" + object.getClass().getSimpleName() + ")";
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

  /** Like {@link #storeRecords}, for entities so new that artemis has not announced them. */
  void storeLoadedRecords(ArtemisScene scene, List<LinkRecord> records) {
    storeRecords(scene, records);
    IntBag entities = scene.entities();
    for (int i = 0; i < entities.size(); i++) {
      watches.sync(entities.get(i));
    }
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
