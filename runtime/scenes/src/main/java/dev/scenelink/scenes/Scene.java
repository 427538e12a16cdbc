package dev.scenelink.scenes;

import dev.scenelink.io.FileBaseline;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.internal.parts.SceneParts;
import dev.scenelink.scenes.internal.graph.DestroyedParts;
import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.FileIds;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.graph.Leftovers;
import dev.scenelink.scenes.internal.graph.Trees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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
  final FileHistory history = new FileHistory();
  @Nullable SceneHost host;
  @Nullable Path file;
  List<String> warnings = List.of();
  FileBaseline baseline = new FileBaseline();

  // Components and entities are plain objects, so they cannot say where they are.
  final SceneParts<GameObject> owners = new SceneParts<>();

  private List<LinkRecord> records = List.of();

  /** Whether the runtime has the records instead, in its smaller form. */
  private boolean recordsDropped;

  /** Whether the records are known to be of this scene's objects alone. */
  private boolean recordsAreOwn = true;

  private final String id;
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
    return owners.ownerOf(key);
  }

  /** For adapters: the IDs and links that this scene was read with or will be written with. */
  public List<LinkRecord> records() {
    return recordsDropped && host != null && isLoaded()
        ? host.links().recordsOf(this)
        : Collections.unmodifiableList(storedRecords());
  }

  /** Keeps the runtime's list as it is, since it may not have been built yet. */
  void store(List<LinkRecord> records, boolean dropped) {
    this.records = records;
    recordsDropped = dropped;
    recordsAreOwn = true;
  }

  List<LinkRecord> storedRecords() {
    return recordsAreOwn
        ? records
        : records.stream().filter(record -> ownerOf(record.object()) != null).toList();
  }

  /**
   * For adapters: replaces the {@link #records}. Those of objects not in this scene are ignored.
   */
  public void setRecords(List<LinkRecord> records) {
    this.records = List.copyOf(records);
    recordsAreOwn = records.stream().allMatch(record -> ownerOf(record.object()) != null);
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

  /** For adapters: what this scene's file held when it was last read or saved. */
  public FileBaseline baseline() {
    return baseline;
  }

  /**
   * For adapters, as {@link dev.scenelink.runtime.ProgressEngine#fetch}: takes the objects that
   * have a part with one of these IDs, from a scene that has just been read and is then dropped.
   * They become this scene's last roots, or stay below each other.
   *
   * @return their records, in which a part that has no other ID, or was asked for by its lasting
   *     ID, has that
   */
  public List<LinkRecord> takeFrom(Scene read, Set<LinkId> ids) {
    IdentityHashMap<Object, LinkRecord> stored = new IdentityHashMap<>();
    read.records().forEach(record -> stored.put(record.object(), record));
    List<LinkRecord> taken = new ArrayList<>();
    for (GameObject object : read.objects()) {
      List<LinkRecord> records = new ArrayList<>();
      for (Object part : Hierarchy.partsOf(List.of(object))) {
        LinkRecord record = stored.get(part);
        // An entity stands in records for its object.
        LinkId lasting = part == object && object.entity() != null ? null : read.lastingIdOf(part);
        if (lasting != null && (ids.contains(lasting) || record == null || record.id() == null)) {
          record = withId(record == null ? new LinkRecord(part, null, List.of()) : record, lasting);
        }
        if (record != null) {
          records.add(record);
        }
      }
      if (records.stream().flatMap(Scene::idsOf).anyMatch(ids::contains)) {
        taken.addAll(records);
        Hierarchy.take(object, this);
      }
    }
    return taken;
  }

  private static Stream<LinkId> idsOf(LinkRecord record) {
    return Stream.concat(Stream.ofNullable(record.id()), record.aliases().stream());
  }

  private static LinkRecord withId(LinkRecord record, LinkId id) {
    List<LinkId> all = Stream.concat(Stream.of(id), idsOf(record)).distinct().toList();
    return new LinkRecord(record.object(), all.get(0), record.links())
        .withAliases(all.subList(1, all.size()));
  }

  void claim(Object part, GameObject owner) {
    if (part instanceof GameObject || part instanceof Transform) {
      throw new IllegalArgumentException(
          part + " cannot be a component. To make it a child, call moveTo(parent) on its object.");
    }
    GameObject earlier = host != null && isLoaded() ? host.ownerOf(part) : owners.ownerOf(part);
    if (earlier != null) {
      throw new IllegalArgumentException(
          "This %s is on %s already. Give each object its own."
              .formatted(part.getClass().getName(), earlier));
    }
    owners.put(part, owner);
    DestroyedParts.revive(part);
  }

  /** Takes one object, without its children, from the scene that it is in. */
  void adopt(GameObject object) {
    for (Object part : Hierarchy.partsOf(List.of(object))) {
      if (object.scene.owners.remove(part)) {
        owners.put(part, object);
      }
    }
    object.scene.recordsAreOwn = false;
    object.scene = this;
  }

  /** Takes the records of adopted objects, where no manager is there to move their links. */
  void takeRecordsFrom(Scene other) {
    List<LinkRecord> all = new ArrayList<>(records());
    other.records.stream().filter(record -> ownerOf(record.object()) != null).forEach(all::add);
    records = all;
    other.setRecords(other.records());
  }

  /** Call before a change that the manager must hear of, so that a refusal changes nothing. */
  void checkThread() {
    if (host != null && isLoaded()) {
      host.checkThread();
    }
  }

  /** Destroys parts, which {@code detach} takes out of the hierarchy. */
  void destroy(List<Object> parts, Runnable detach) {
    checkThread();
    SceneHost told = isLoaded() ? host : null;
    Runnable change =
        () -> {
          detach.run();
          recordsAreOwn = false;
          for (Object part : parts) {
            if (!(part instanceof GameObject || part instanceof Transform)) {
              owners.remove(part);
              DestroyedParts.add(part);
            }
          }
          if (told != null) {
            told.links().destroyed(this, parts);
          }
        };
    if (told == null) {
      change.run();
    } else {
      told.takeOut(this, parts, change);
    }
  }

  @Override
  public String toString() {
    return "scene \"" + id + "\"";
  }
}
