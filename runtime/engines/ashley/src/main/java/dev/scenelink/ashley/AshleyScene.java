package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Entity;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.parts.SceneParts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Named entities that are saved, loaded and unloaded as one. An entity leaves its scene when it is
 * removed from the engine, or added to another scene. Once unloaded, a scene is empty for good.
 */
public final class AshleyScene {
  private static final int MOST_KINDS = 64;

  final Members members = new Members();
  final SceneParts<SceneEntity> parts = new SceneParts<>();

  /** The first member that was added to the engine with each set of component classes. */
  final Map<Integer, SceneEntity> firstOfEachKind = new LinkedHashMap<>();

  /** Null until its loading starts, and again once its last entity has gone. */
  @Nullable EngineScenes host;

  /** What the runtime must hear once this scene is linked. It is null unless that is to come. */
  @Nullable List<Runnable> putOff;

  @Nullable SceneInstance instance;
  @Nullable SceneOrigin origin;
  @Nullable StoredScene stored;
  boolean unloaded;
  List<ForwardingNote> notes = Collections.emptyList();

  /** What is equal for all the names of the file, once {@link SceneFiles} has looked. */
  @Nullable Object fileIdentity;

  private final String id;
  private List<LinkRecord> records = Collections.emptyList();

  /** Whether the runtime has the records instead, in its smaller form. */
  private boolean recordsDropped;

  private @Nullable FileHandle file;

  /**
   * An empty scene that is not loaded. {@link SceneLinkSystem#create} makes one and loads it.
   *
   * @param id the name by which other scenes' links know this one, whatever its file is called
   */
  public AshleyScene(String id) {
    this.id = requireNonNull(id, "id");
  }

  /** The name by which other scenes' links know this one. */
  public String id() {
    return id;
  }

  /** The file that {@link SceneFiles} saves this scene to, or null if it has none. */
  public @Nullable FileHandle file() {
    return file;
  }

  /** Sends later saves to another file, such as a local one in place of an internal one. */
  public void setFile(FileHandle file) {
    this.file = requireNonNull(file, "file");
    fileIdentity = null;
  }

  /** Whether this scene's links are live. */
  public boolean isLoaded() {
    return host != null && host.links.isLoaded(this);
  }

  /** Makes an entity in this scene. If the scene is loaded, it is added to the engine too. */
  public Entity spawn(String name) {
    if (host == null) {
      return add(name, new Entity());
    }
    Entity entity = add(name, host.engine().createEntity());
    host.engine().addEntity(entity);
    return entity;
  }

  /**
   * Puts an entity in this scene under a name, which need not be unique, and returns it. One that
   * was in another loaded scene moves here, and the links to and from it follow.
   *
   * <p>This does not add it to the engine. Loading the scene does, or else the caller.
   */
  public Entity add(String name, Entity entity) {
    checkNotUnloaded();
    requireNonNull(name, "name");
    if (host != null) {
      host.put(entity, name, this);
      return entity;
    }
    SceneEntity member = parts.ownerOf(entity);
    if (member == null) {
      member = new SceneEntity(entity, name);
      member.due = true;
      add(member);
    }
    member.name = name;
    return entity;
  }

  /** A snapshot of the entities, in the order in which they were added. */
  public List<Entity> entities() {
    List<Entity> entities = new ArrayList<>();
    members.snapshot().forEach(member -> entities.add(member.entity));
    return entities;
  }

  /**
   * The first entity with this name.
   *
   * @throws NoSuchElementException if there is none
   */
  public Entity get(String name) {
    for (SceneEntity member = members.first(); member != null; member = member.next) {
      if (member.name.equals(name)) {
        return member.entity;
      }
    }
    throw new NoSuchElementException("There is no " + name + " in " + this + ".");
  }

  /** The name of an entity, or null if it is not in this scene. */
  public @Nullable String nameOf(Entity entity) {
    SceneEntity member = parts.ownerOf(entity);
    return member == null ? null : member.name;
  }

  /** For a format of the game's own: the IDs and links to write, each of an entity or component. */
  public List<LinkRecord> records() {
    return recordsDropped && host != null && isLoaded() ? host.links.recordsOf(this) : records;
  }

  /** For a format of the game's own: the IDs and links that were read. Set them before loading. */
  public void setRecords(List<LinkRecord> records) {
    store(new ArrayList<>(records), false);
  }

  /** For a format of the game's own: the notes to write, of targets that have moved out or in. */
  public List<ForwardingNote> forwardingNotes() {
    return notes;
  }

  /** For a format of the game's own: the notes that were read. Set them before loading. */
  public void setForwardingNotes(List<ForwardingNote> notes) {
    this.notes = Collections.unmodifiableList(new ArrayList<>(notes));
  }

  void store(List<LinkRecord> records, boolean dropped) {
    this.records = Collections.unmodifiableList(records);
    recordsDropped = dropped;
  }

  void add(SceneEntity member) {
    member.scene = this;
    members.add(member);
    member.parts().forEach(part -> parts.put(part, member));
  }

  void remove(SceneEntity member) {
    member.scene = null;
    members.remove(member);
    member.parts().forEach(parts::remove);
  }

  void noteKindOf(SceneEntity member) {
    int kind = 0;
    for (int i = 0; i < member.components.size(); i++) {
      kind += member.components.get(i).getClass().hashCode();
    }
    if (firstOfEachKind.size() < MOST_KINDS) {
      firstOfEachKind.putIfAbsent(kind, member);
    }
  }

  /** Systems already run on the entities of a scene that is loading over several frames. */
  void whenLinked(Runnable news) {
    if (putOff == null) {
      news.run();
    } else {
      putOff.add(news);
    }
  }

  void checkNotUnloaded() {
    if (unloaded) {
      throw new IllegalStateException("The " + this + " was unloaded. Read or build it again.");
    }
  }

  @Override
  public String toString() {
    return "scene \"" + id + "\"";
  }
}
