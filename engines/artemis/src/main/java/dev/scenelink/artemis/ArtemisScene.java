package dev.scenelink.artemis;

import static java.util.Objects.requireNonNull;

import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.JsonValue;
import dev.scenelink.io.FileBaseline;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkRecord;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The entities that are saved, loaded and unloaded as one. An entity leaves its scene when it is
 * deleted, or added to another. Once unloaded, a scene is empty for good; load its file again.
 */
public final class ArtemisScene {
  final Membership membership;
  final BitVector members = new BitVector();
  final EntityNumbers numbers = new EntityNumbers();
  List<LinkRecord> records = Collections.emptyList();
  List<ForwardingNote> notes = Collections.emptyList();
  FileBaseline baseline = new FileBaseline();

  /** The file that the scene was read from, until the first save tells the baseline of it. */
  @Nullable FileHandle source;

  /** What a game's own {@code SaveFileFormat} once put in the file. */
  List<JsonValue> customMembers = Collections.emptyList();

  private final String id;
  private FileHandle file;
  private boolean closed;

  ArtemisScene(Membership membership, String id, FileHandle file) {
    this.membership = membership;
    this.id = requireNonNull(id, "id");
    this.file = requireNonNull(file, "file");
  }

  /** The name by which other scenes' links know this one, whatever its file is called. */
  public String id() {
    return id;
  }

  /** The file that this scene is saved to. */
  public FileHandle file() {
    return file;
  }

  /** Sends later saves to another file, such as a local one in place of an internal one. */
  public void setFile(FileHandle file) {
    this.file = requireNonNull(file, "file");
  }

  /** Whether this scene's links are live. */
  public boolean isLoaded() {
    return membership.links.isLoaded(this);
  }

  /** Creates an entity in this scene, and returns its id. */
  public int create() {
    checkOpen();
    return add(membership.world.create());
  }

  /**
   * Puts an entity in this scene, and returns it. One that was in another scene moves here, and the
   * links to and from it follow.
   */
  public int add(int entity) {
    checkOpen();
    if (!membership.world.getEntityManager().isActive(entity)) {
      throw new IllegalArgumentException(
          "Entity " + entity + " has been deleted, so it cannot join " + this + ".");
    }
    membership.put(entity, this);
    return entity;
  }

  /** A snapshot of the entities, in ascending order. */
  public IntBag entities() {
    return members.toIntBag(new IntBag());
  }

  /**
   * The first entity whose {@code SerializationTag} has this key.
   *
   * @throws NoSuchElementException if there is none
   */
  public int get(String key) {
    for (int entity = members.nextSetBit(0); entity >= 0; entity = members.nextSetBit(entity + 1)) {
      if (key.equals(membership.keyOf(entity))) {
        return entity;
      }
    }
    throw new NoSuchElementException(
        "No entity in " + this + " has a SerializationTag with the key \"" + key + "\".");
  }

  /** Deletes the entities of a scene that the runtime has let go of, or never had. */
  void close() {
    closed = true;
    records = Collections.emptyList();
    for (int entity = members.nextSetBit(0); entity >= 0; entity = members.nextSetBit(entity + 1)) {
      membership.remove(entity);
      membership.world.delete(entity);
    }
  }

  private void checkOpen() {
    if (closed) {
      throw new IllegalStateException("The " + this + " was unloaded. Load its file again.");
    }
  }

  @Override
  public String toString() {
    return "scene \"" + id + "\"";
  }
}
