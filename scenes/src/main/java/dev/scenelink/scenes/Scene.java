package dev.scenelink.scenes;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.scenes.internal.graph.DestroyedParts;
import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.FileIds;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.graph.Leftovers;
import dev.scenelink.scenes.internal.graph.Trees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A tree of {@link GameObject}s that is saved, loaded and unloaded as one. Its links work while it
 * is loaded in a {@link Scenes}, and it then belongs to the manager's thread.
 */
public final class Scene {
  static {
    GraphAccess.install(new HiddenMembers());
  }

  final Set<GameObject> roots = new LinkedHashSet<>();
  final Leftovers leftovers = new Leftovers();
  FileHistory history = new FileHistory();
  @Nullable SceneHost host;
  @Nullable Path file;
  List<String> warnings = List.of();

  private final String id;
  // Components and entities are plain objects, so they cannot say where they are.
  private final IdentityHashMap<Object, GameObject> owners = new IdentityHashMap<>();
  private List<LinkRecord> records = List.of();
  private List<ForwardingNote> notes = List.of();

  /**
   * An empty scene that is not loaded. {@link Scenes#create} makes one and loads it.
   *
   * @param id the name by which other scenes' links know this one, whatever its file is called
   */
  public Scene(String id) {
    if (id.isBlank()) {
      throw new IllegalArgumentException("A scene's id must not be blank. Try \"dungeon\".");
    }
    this.id = id;
  }

  /** The name by which other scenes' links know this one. */
  public String id() {
    return id;
  }

  /** The file that this scene was read from or is saved to, if it has one. */
  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** Whether this scene is loaded in a {@link Scenes}. */
  public boolean isLoaded() {
    return host != null && host.links().isLoaded(this);
  }

  /** What its file held that this program does not know, each as {@code file:line: message}. */
  public List<String> warnings() {
    return warnings;
  }

  /** Makes a new last root. */
  public GameObject spawn(String name) {
    return Hierarchy.attach(new GameObject(this, name), null);
  }

  /** A snapshot of the objects that have no parent. */
  public List<GameObject> roots() {
    return List.copyOf(roots);
  }

  /** A snapshot of all the objects, each parent just before its children. */
  public List<GameObject> objects() {
    return Trees.walk(roots);
  }

  /** A snapshot of all the components of a class or interface, in the order of {@link #objects}. */
  public <T> List<T> components(Class<T> type) {
    return objects().stream()
        .flatMap(object -> object.components.stream())
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  /** The first object with a {@linkplain GameObject#path path}, such as {@code Hall/Door}. */
  public Optional<GameObject> find(String path) {
    return Optional.ofNullable(find(roots, path, 0));
  }

  private static @Nullable GameObject find(Collection<GameObject> level, String path, int start) {
    for (GameObject object : level) {
      if (path.startsWith(object.name(), start)) {
        int end = start + object.name().length();
        if (end == path.length()) {
          return object;
        }
        GameObject below = path.charAt(end) == '/' ? find(object.children, path, end + 1) : null;
        if (below != null) {
          return below;
        }
      }
    }
    return null;
  }

  /**
   * The first object with a {@linkplain GameObject#path path}.
   *
   * @throws NoSuchElementException if there is none
   */
  public GameObject get(String path) {
    return find(path)
        .orElseThrow(() -> new NoSuchElementException("There is no " + path + " in " + this + "."));
  }

  /** The object that a component, transform or entity is on, or null if it is not in this scene. */
  public @Nullable GameObject ownerOf(Object part) {
    Object key = part instanceof Transform transform ? transform.gameObject() : part;
    if (key instanceof GameObject object) {
      return object.scene == this && !object.destroyed ? object : null;
    }
    return owners.get(key);
  }

  /** For adapters: the IDs and links that this scene was read with or will be written with. */
  public List<LinkRecord> records() {
    return records.stream().filter(record -> ownerOf(record.object()) != null).toList();
  }

  /**
   * For adapters: replaces the {@link #records}. Those of objects not in this scene are ignored.
   */
  public void setRecords(List<LinkRecord> records) {
    this.records = List.copyOf(records);
  }

  /** For adapters: the notes of targets that have moved out of this scene or into it. */
  public List<ForwardingNote> forwardingNotes() {
    return notes;
  }

  /** For adapters: replaces the {@link #forwardingNotes}. */
  public void setForwardingNotes(List<ForwardingNote> notes) {
    this.notes = List.copyOf(notes);
  }

  /**
   * For adapters: the link ID that follows from a part's file ID, and that is therefore the same
   * for everyone who has this scene's file. It is null unless the scene was read from a file, and
   * the part has been saved in it.
   */
  public @Nullable LinkId lastingIdOf(Object part) {
    GameObject owner = ownerOf(part);
    if (owner == null || history.versionRead == 0) {
      return null;
    }
    int index = owner.indexOf(part);
    int slot = part == owner.transform() ? FileIds.TRANSFORM : FileIds.OBJECT;
    long fileId = owner.fileIds.idIn(history, index < 0 ? slot : FileIds.COMPONENTS + index);
    return fileId == 0 ? null : LinkId.derive(id, "{fileID: " + fileId + "}");
  }

  void claim(Object part, GameObject owner) {
    if (part instanceof GameObject || part instanceof Transform) {
      throw new IllegalArgumentException(
          part + " cannot be a component. To make it a child, call moveTo(parent) on its object.");
    }
    for (Scene scene : neighbourhood()) {
      GameObject earlier = scene.owners.get(part);
      if (earlier != null) {
        throw new IllegalArgumentException(
            "This %s is on %s already. Give each object its own."
                .formatted(part.getClass().getName(), earlier));
      }
    }
    owners.put(part, owner);
    DestroyedParts.revive(part);
  }

  /** This scene and those that are loaded with it. */
  Collection<Scene> neighbourhood() {
    return host == null ? List.of(this) : host.loaded();
  }

  /** Takes one object, without its children, from the scene that it is in. */
  void adopt(GameObject object) {
    List<Object> parts = new ArrayList<>();
    object.addPartsTo(parts);
    for (Object part : parts) {
      if (object.scene.owners.remove(part) != null) {
        owners.put(part, object);
      }
    }
    object.scene = this;
  }

  /** Takes the records of adopted objects, where no manager is there to move their links. */
  void takeRecordsFrom(Scene other) {
    List<LinkRecord> all = new ArrayList<>(records());
    other.records.stream().filter(record -> ownerOf(record.object()) != null).forEach(all::add);
    records = all;
    other.records = other.records();
  }

  /** Call before a change that the manager must hear of, so that a refusal changes nothing. */
  void checkThread() {
    if (host != null && isLoaded()) {
      host.checkThread();
    }
  }

  void destroyed(List<Object> parts) {
    for (Object part : parts) {
      owners.remove(part);
      DestroyedParts.add(part);
    }
    if (host != null) {
      host.links().destroyed(this, parts);
    }
  }

  @Override
  public String toString() {
    return "scene \"" + id + "\"";
  }
}
