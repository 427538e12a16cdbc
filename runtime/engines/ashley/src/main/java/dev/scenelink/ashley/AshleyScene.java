package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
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
  /**
   * Its entities and their names, until they start to enter an engine. Null if the game did not
   * build it.
   */
  @Nullable Map<Entity, String> built = new LinkedHashMap<>();

  /**
   * Its host and the runtime's model of it, from the start of its load until its last entity has
   * gone.
   */
  @Nullable EngineScenes host;

  @Nullable LiveScene live;

  /** The members that have yet to enter the engine, or to leave it. */
  @Nullable Deque<Member> passing;

  /** The first member that was added to the engine with each set of component classes. */
  final Map<Integer, Member> firstOfEachKind = new HashMap<>();

  @Nullable StoredScene stored;
  boolean isLevel;
  boolean hasEntered;
  boolean unloaded;

  /** What is equal for all the names of the file, once {@link SceneFiles} has looked. */
  @Nullable Object fileIdentity;

  private final String id;
  private List<LinkRecord> records = Collections.emptyList();
  private List<ForwardingNote> notes = Collections.emptyList();
  private @Nullable FileHandle file;

  /**
   * An empty scene that is not loaded. {@link SceneLinkSystem#create} makes one and loads it.
   *
   * @param id the name by which other scenes' links know this one, whatever its file is called
   */
  public AshleyScene(String id) {
    this.id = requireNonNull(id, "id");
  }

  /** The front of a model that a file or a level fills. */
  static AshleyScene of(EngineScenes host, LiveScene live) {
    AshleyScene scene = new AshleyScene(live.id());
    scene.built = null;
    scene.open(host, live);
    return scene;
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
    return live != null && live.isLoaded();
  }

  /** Makes an entity in this scene. If the scene is loaded, it is added to the engine too. */
  public Entity spawn(String name) {
    if (host == null || built != null) {
      return add(name, new Entity());
    }
    Engine engine = host.engine();
    Entity entity = add(name, engine.createEntity());
    engine.addEntity(entity);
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
    if (built == null) {
      requireNonNull(host).put(entity, name, requireNonNull(live));
    } else {
      built.put(entity, name);
      if (live != null) { // A listener has asked for its load, which has yet to start.
        Member known = live.memberOf(entity);
        (known != null ? known : live.add(entity, null)).setTag(new SceneEntity(entity, name));
      }
    }
    return entity;
  }

  /** A snapshot of the entities, in the order in which they were added. */
  public List<Entity> entities() {
    List<Entity> entities =
        new ArrayList<>(built != null ? built.keySet() : Collections.emptyList());
    members().forEach(member -> entities.add((Entity) member.object()));
    return entities;
  }

  private List<Member> members() {
    return built != null || live == null || live.isOver()
        ? Collections.emptyList()
        : live.members();
  }

  /**
   * The first entity with this name.
   *
   * @throws NoSuchElementException if there is none
   */
  public Entity get(String name) {
    for (Entity entity : built != null ? built.keySet() : Collections.<Entity>emptyList()) {
      if (name.equals(nameOf(entity))) {
        return entity;
      }
    }
    for (Member member : members()) {
      if (SceneEntity.nameOf(member).equals(name)) {
        return (Entity) member.object();
      }
    }
    throw new NoSuchElementException("There is no " + name + " in " + this + ".");
  }

  /** The name of an entity, or null if it is not in this scene. */
  public @Nullable String nameOf(Entity entity) {
    if (built != null) {
      return built.get(entity);
    }
    Member member = live == null || live.isOver() ? null : live.memberOf(entity);
    return member == null ? null : SceneEntity.nameOf(member);
  }

  /** For a format of the game's own: the IDs and links to write, each of an entity or component. */
  public List<LinkRecord> records() {
    if (live == null || !live.isLoaded()) {
      return records;
    }
    List<LinkRecord> saved = new ArrayList<>(live.records());
    saved.removeIf(record -> !requireNonNull(host).isSaved(record.object()));
    return Collections.unmodifiableList(saved);
  }

  /** For a format of the game's own: the IDs and links that were read. Set them before loading. */
  public void setRecords(List<LinkRecord> records) {
    this.records = Collections.unmodifiableList(new ArrayList<>(records));
  }

  /** For a format of the game's own: the notes to write, of targets that have moved out or in. */
  public List<ForwardingNote> forwardingNotes() {
    return live != null && live.isLoaded() ? live.notes() : notes;
  }

  /** For a format of the game's own: the notes that were read. Set them before loading. */
  public void setForwardingNotes(List<ForwardingNote> notes) {
    this.notes = Collections.unmodifiableList(new ArrayList<>(notes));
  }

  /** Makes the model for loading a scene that the game has built. */
  LiveScene prepare(EngineScenes into, @Nullable SceneInstance instance) {
    checkNotUnloaded();
    if (live != null || built == null) {
      throw new LinkException("The " + this + " is loaded already. To have it twice, build two.");
    }
    LiveScene model = into.modelOf(this, built, instance);
    addRecords(model, records, notes);
    open(into, model);
    return model;
  }

  /** Gives a model what its format has stored. */
  static void addRecords(LiveScene model, List<LinkRecord> records, List<ForwardingNote> notes) {
    for (LinkRecord record : records) {
      model.addRecord(record);
      Member holder =
          record.object() instanceof Entity && !record.links().isEmpty()
              ? model.memberOf(record.object())
              : null;
      if (holder != null) {
        model.explain(
            holder,
            "an entity holds no links. Give it a component with a @CrossSceneReference field of that"
                + " name, and name the component as the holder.");
      }
    }
    model.addNotes(notes);
  }

  private void open(EngineScenes into, LiveScene model) {
    host = into;
    live = model;
    model.setFront(this);
  }

  /** Lets go of all that a load has given it. */
  void close() {
    if (built == null) {
      notes = requireNonNull(live).notes();
      stored = null;
    }
    host = null;
    live = null;
    passing = null;
  }

  private void checkNotUnloaded() {
    if (unloaded) {
      throw new IllegalStateException("The " + this + " was unloaded. Read or build it again.");
    }
  }

  @Override
  public String toString() {
    return "scene \"" + id + "\"";
  }
}
