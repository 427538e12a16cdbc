package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Entity;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.runtime.LinkRecord;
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
  final Map<Entity, SceneEntity> members = new LinkedHashMap<>();
  @Nullable EngineScenes host;
  @Nullable StoredScene stored;
  boolean unloaded;

  private final String id;
  private List<LinkRecord> records = Collections.emptyList();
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
    } else {
      members.put(entity, new SceneEntity(entity, name, this));
    }
    return entity;
  }

  /** A snapshot of the entities, in the order in which they were added. */
  public List<Entity> entities() {
    return new ArrayList<>(members.keySet());
  }

  /**
   * The first entity with this name.
   *
   * @throws NoSuchElementException if there is none
   */
  public Entity get(String name) {
    for (SceneEntity member : members.values()) {
      if (member.name.equals(name)) {
        return member.entity;
      }
    }
    throw new NoSuchElementException("There is no " + name + " in " + this + ".");
  }

  /** The name of an entity, or null if it is not in this scene. */
  public @Nullable String nameOf(Entity entity) {
    SceneEntity member = members.get(entity);
    return member == null ? null : member.name;
  }

  /** For a format of the game's own: the IDs and links to write, each of an entity or component. */
  public List<LinkRecord> records() {
    return records;
  }

  /** For a format of the game's own: the IDs and links that were read. Set them before loading. */
  public void setRecords(List<LinkRecord> records) {
    this.records = Collections.unmodifiableList(new ArrayList<>(records));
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
