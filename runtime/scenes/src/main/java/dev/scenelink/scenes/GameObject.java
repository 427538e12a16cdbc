package dev.scenelink.scenes;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.scenes.internal.graph.FileIds;
import dev.scenelink.scenes.internal.graph.Leftovers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A named object in a scene, with a {@link Transform}, children and components. A component is any
 * object; to be saved or copied, its class needs {@code @SceneComponent}. While the scene is
 * loaded, every change made here keeps its links right.
 */
public final class GameObject {
  /** Most objects never have a child, and share an empty set until they do. */
  Set<GameObject> children = Collections.emptySet();

  final List<Object> components = new ArrayList<>(2);
  final Leftovers leftovers = new Leftovers();
  final FileIds fileIds = new FileIds();
  Scene scene;
  @Nullable GameObject parent;
  @Nullable Object entity;
  boolean destroyed;

  /** Whether it or an object above it is disabled, in the present load of its scene. */
  boolean off;

  private final Transform transform = new Transform(this);
  private String name;

  GameObject(Scene scene, String name) {
    this.scene = scene;
    this.name = requireNonNull(name, "name");
  }

  /** The name, which is any text and need not be unique. */
  public String name() {
    return name;
  }

  /** Renames this object. Links to it are not affected. */
  public void setName(String name) {
    this.name = requireNonNull(name, "name");
  }

  /** The names from the root down to this object, joined by {@code /}. */
  public String path() {
    Deque<String> names = new ArrayDeque<>();
    for (GameObject step = this; step != null; step = step.parent) {
      names.push(step.name);
    }
    return String.join("/", names);
  }

  /** The scene that this object is in, or was destroyed in. */
  public Scene scene() {
    return scene;
  }

  /** Where this object is. */
  public Transform transform() {
    return transform;
  }

  /** The parent, or null for a root. */
  public @Nullable GameObject parent() {
    return parent;
  }

  /** A snapshot of the children, in the order in which they were added. */
  public List<GameObject> children() {
    return children.isEmpty() ? List.of() : List.copyOf(children);
  }

  /** Makes a new last child. */
  public GameObject spawn(String name) {
    return Hierarchy.add(new GameObject(liveScene(), name), this);
  }

  /** A snapshot of the components, in the order in which they were added. */
  public List<Object> components() {
    return List.copyOf(components);
  }

  /** Adds a component, which must not be on any other object, and returns it. */
  public <T> T add(T component) {
    requireNonNull(component, "component");
    liveScene()
        .change(
            () -> {
              scene.claim(component, this);
              components.add(component);
            });
    return component;
  }

  /** Destroys a component, clearing the links to it. Returns false if it is not on this object. */
  public boolean remove(Object component) {
    if (indexOf(component) < 0) {
      return false;
    }
    scene.change(
        () -> {
          drop(component);
          scene.report(component, Member::remove);
        });
    return true;
  }

  /** Takes a component off, and does not tell the runtime. */
  void drop(Object component) {
    int index = indexOf(component);
    components.remove(index);
    fileIds.removeComponent(index);
    leftovers.forget(component);
    scene.disown(component);
  }

  /** Whether something is this object, its transform or one of its components. */
  boolean isOrHas(Object part) {
    return part == this || part == transform || indexOf(part) >= 0;
  }

  /** The place of this very component, whatever its {@code equals} says, or -1. */
  private int indexOf(Object component) {
    int index = components.size() - 1;
    while (index >= 0 && components.get(index) != component) {
      index--;
    }
    return index;
  }

  /** The first component of a class or interface, if there is one. */
  public <T> Optional<T> find(Class<T> type) {
    for (Object component : components) {
      if (type.isInstance(component)) {
        return Optional.of(type.cast(component));
      }
    }
    return Optional.empty();
  }

  /**
   * The first component of a class or interface.
   *
   * @throws NoSuchElementException if there is none
   */
  public <T> T get(Class<T> type) {
    return find(type)
        .orElseThrow(() -> new NoSuchElementException(this + " has no " + type.getName() + "."));
  }

  /**
   * Makes this object the last child of another. If that is in another scene, both scenes must be
   * loaded, or neither. Links to and from what moves follow it.
   */
  public void moveTo(GameObject parent) {
    Hierarchy.move(this, parent.liveScene(), parent);
  }

  /**
   * Makes this object the last root of a scene, as {@link #moveTo(GameObject)} does for a parent.
   */
  public void moveTo(Scene scene) {
    Hierarchy.move(this, scene, null);
  }

  /**
   * Copies this object and all below it, as the last child of an object in a loaded scene. Saved
   * fields are copied, references among the originals lead to the copies, and links are held by
   * both. Links to the originals stay with them.
   */
  public GameObject copyTo(GameObject parent) {
    return copyTo(parent.liveScene(), parent);
  }

  /** Copies this object as the last root of a loaded scene. See {@link #copyTo(GameObject)}. */
  public GameObject copyTo(Scene scene) {
    return copyTo(scene, null);
  }

  private GameObject copyTo(Scene to, @Nullable GameObject parent) {
    return SceneHost.of(liveScene(), to, "copy", this).copy(this, to, parent);
  }

  /**
   * Takes this object and all below it out of the scene for good. Links to them are cleared, and
   * other references to them are saved as null. A second call does nothing.
   */
  public void destroy() {
    if (!destroyed) {
      Hierarchy.destroy(this);
    }
  }

  /** Whether this object, or one above it, has been destroyed. */
  public boolean isDestroyed() {
    return destroyed;
  }

  /**
   * The components, and the entity if there is one. Unlike the transform, they do not know their
   * object.
   */
  List<Object> carried() {
    if (entity == null) {
      return components;
    }
    List<Object> all = new ArrayList<>(components);
    all.add(entity);
    return all;
  }

  /** Where its scene's file has one of its documents, by the slot in {@link FileIds}. */
  @Nullable Origin originOf(int slot) {
    return fileIds.originIn(scene.history, slot);
  }

  /** Adds it to the runtime's model of its scene. */
  void join(LiveScene live) {
    off = false;
    Member member = live.add(this, originOf(FileIds.OBJECT));
    for (int i = 0; i < components.size(); i++) {
      member.addPart(components.get(i), originOf(FileIds.COMPONENTS + i));
    }
    member.addPart(transform, originOf(FileIds.TRANSFORM));
  }

  Scene liveScene() {
    if (destroyed) {
      throw new IllegalStateException(this + " has been destroyed. Check isDestroyed() first.");
    }
    return scene;
  }

  @Override
  public String toString() {
    return path() + " in " + scene;
  }
}
