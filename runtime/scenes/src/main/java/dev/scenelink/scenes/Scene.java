package dev.scenelink.scenes;

import dev.scenelink.canonicalizer.OpenScene;
import dev.scenelink.io.FileIdentity;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.scenes.internal.graph.DestroyedParts;
import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.graph.Leftovers;
import dev.scenelink.scenes.internal.graph.Trees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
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
  final FileHistory history;
  @Nullable Path file;
  List<String> warnings = List.of();

  /** The runtime's model of it and its host, from the start of a load to the end of the unload. */
  @Nullable LiveScene live;

  @Nullable SceneHost host;

  /**
   * Whether the present load has got so far that its objects no longer match its stored records.
   */
  boolean isChangedByLoad;

  /** What the runtime must know to load these objects again. */
  @Nullable Object memory;

  /** Keeps a watcher off the file while the scene is loaded. */
  @Nullable OpenScene mark;

  /** What is equal for all the names of the file, once a save has looked. */
  @Nullable FileIdentity fileIdentity;

  /** The object of each component. It is built on demand, and not while the runtime knows them. */
  @Nullable IdentityHashMap<Object, GameObject> owners;

  private final String id;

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
    this.history = new FileHistory(id);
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
    return live != null && live.isLoaded();
  }

  /** What its file held that this program does not know, each as {@code file:line: message}. */
  public List<String> warnings() {
    return warnings;
  }

  /** Makes a new last root. */
  public GameObject spawn(String name) {
    return Hierarchy.add(new GameObject(this, name), null);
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

  /** The object that a component or transform is on, or null if it is not in this scene. */
  public @Nullable GameObject ownerOf(Object part) {
    Object key = part instanceof Transform transform ? transform.gameObject() : part;
    if (key instanceof GameObject object) {
      return object.scene == this && !object.destroyed ? object : null;
    }
    if (live == null || !live.isLoaded()) {
      return owners().get(key);
    }
    Member member = live.memberOf(key);
    return member == null ? null : (GameObject) member.whole().object();
  }

  private IdentityHashMap<Object, GameObject> owners() {
    if (owners == null) {
      owners = new IdentityHashMap<>();
      objects().forEach(this::own);
    }
    return owners;
  }

  private void own(GameObject object) {
    for (Object part : owners == null ? List.of() : object.carried()) {
      owners().put(part, object);
    }
  }

  /** Notes a component or an entity that is about to be put on an object. */
  void claim(Object part, GameObject owner) {
    if (part instanceof GameObject || part instanceof Transform) {
      throw new IllegalArgumentException(
          part + " cannot be a component. To make it a child, call moveTo(parent) on its object.");
    }
    Member other = host != null && isLoaded() ? host.links().memberOf(part) : null;
    Object earlier =
        other != null && !other.scene().isOver() ? other.whole().object() : ownerOf(part);
    if (earlier != null) {
      throw new IllegalArgumentException(
          "This %s is on %s already. Give each object its own."
              .formatted(part.getClass().getName(), earlier));
    }
    report(owner, member -> member.addPart(part, null));
    if (owners != null) {
      owners.put(part, owner);
    }
    DestroyedParts.revive(part);
  }

  /** Notes that a component or an entity has been destroyed. */
  void disown(Object part) {
    if (owners != null) {
      owners.remove(part);
    }
    DestroyedParts.add(part);
  }

  /** Takes one object, without its children, from the scene that it is in. */
  void adopt(GameObject object) {
    if (object.scene.owners != null) {
      object.carried().forEach(object.scene.owners::remove);
    }
    object.scene = this;
    own(object);
  }

  /** The stored records of the objects that are still in this scene. */
  List<LinkRecord> storedRecords() {
    return history.records.stream().filter(record -> ownerOf(record.object()) != null).toList();
  }

  /** Takes the records of adopted objects, where no manager is there to move their links. */
  void takeRecordsFrom(Scene other) {
    live = other.live = null; // A load that is under way would not know of the move.
    host = other.host = null;
    List<LinkRecord> all = new ArrayList<>(storedRecords());
    Set<LinkId> moved = new HashSet<>();
    for (LinkRecord record : other.history.records) {
      if (ownerOf(record.object()) != null) {
        all.add(record);
        moved.add(record.id());
        moved.addAll(record.aliases());
      }
    }
    history.records = redirect(all, moved);
    other.history.records = redirect(other.storedRecords(), moved);
  }

  private List<LinkRecord> redirect(List<LinkRecord> records, Set<LinkId> moved) {
    UnaryOperator<SavedLink> follow =
        link ->
            moved.contains(link.target()) ? new SavedLink(link.field(), id, link.target()) : link;
    return records.stream()
        .map(
            record ->
                new LinkRecord(
                        record.object(), record.id(), record.links().stream().map(follow).toList())
                    .withAliases(record.aliases()))
        .toList();
  }

  /**
   * Makes a change to the objects at once, and has listeners hear of it only when it is complete.
   * On a thread that is not the manager's, it throws and changes nothing.
   */
  void change(Runnable change) {
    boolean[] made = {false};
    Runnable once =
        () -> {
          if (!made[0]) {
            made[0] = true;
            change.run();
          }
        };
    if (host != null) {
      host.links().manager().batch(once);
    }
    once.run(); // For a listener the batch is put off, and so is all that the change does to links.
  }

  /** Tells the runtime something of an object or a part, if it has that in this scene. */
  void report(Object part, Consumer<Member> news) {
    Member member = live == null ? null : live.memberOf(part);
    if (member != null) {
      news.accept(member);
    }
  }

  @Override
  public String toString() {
    return "scene \"" + id + "\"";
  }
}
