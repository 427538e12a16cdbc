package dev.scenelink.artemis;

import static java.util.Objects.requireNonNull;

import com.artemis.utils.IntBag;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.JsonValue;
import dev.scenelink.io.FileBaseline;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The entities that are saved, loaded and unloaded as one. An entity leaves its scene when it is
 * deleted, or added to another. Once unloaded, a scene is empty for good; load its file again.
 */
public final class ArtemisScene {
  /** What artemis may later spend on one deletion, in which the game's listeners have a part. */
  private static final long NANOS_A_DELETION = 400;

  private static final int DELETIONS_A_SLICE = 64;

  final Membership membership;
  final SceneMembers members;

  /** The objects that left the scene while it was still being loaded. */
  final Set<Object> lostEarly = Collections.newSetFromMap(new IdentityHashMap<>(0));

  /**
   * Brings the objects with some IDs here from the file of another scene, and returns their
   * records. It is null if the scene keeps no progress.
   */
  @Nullable BiFunction<String, Set<LinkId>, List<LinkRecord>> fetcher;

  boolean isReadOnly;
  List<LinkRecord> records = Collections.emptyList();
  List<ForwardingNote> notes = Collections.emptyList();
  FileBaseline baseline = new FileBaseline();

  /** The file that the scene was read from, until the first save tells the baseline of it. */
  @Nullable FileHandle source;

  /** What a game's own {@code SaveFileFormat} once put in the file. */
  List<JsonValue> customMembers = Collections.emptyList();

  private final String id;
  private FileHandle file;
  private boolean arriving = true;
  private boolean closed;

  ArtemisScene(Membership membership, String id, FileHandle file) {
    this.membership = membership;
    this.members = new SceneMembers(membership.positions);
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
    isReadOnly &= requireNonNull(file, "file").equals(this.file);
    this.file = file;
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
    return members.sorted();
  }

  /**
   * The first entity whose {@code SerializationTag} has this key.
   *
   * @throws NoSuchElementException if there is none
   */
  public int get(String key) {
    int first = Integer.MAX_VALUE;
    for (int i = 0; i < members.size(); i++) {
      if (members.get(i) < first && key.equals(membership.keyOf(members.get(i)))) {
        first = members.get(i);
      }
    }
    if (first != Integer.MAX_VALUE) {
      return first;
    }
    throw new NoSuchElementException(
        "No entity in " + this + " has a SerializationTag with the key \"" + key + "\".");
  }

  /** Whether the scene has entities, and is not linked yet. */
  boolean isArriving() {
    return arriving && !closed;
  }

  void arrived() {
    arriving = false;
    membership.loaded.add(this);
  }

  /**
   * Unloads the scene if it is loaded, and deletes as many of its entities as fit.
   *
   * @return whether nothing is left to do
   */
  boolean leave(FrameBudget budget) {
    if (isLoaded() && !membership.links.unload(this, budget)) {
      return false;
    }
    closed = true;
    records = Collections.emptyList();
    lostEarly.clear();
    membership.loaded.remove(this);
    membership.leaving.remove(this);
    for (long deleted = 0; members.size() > 0; deleted++) {
      if (deleted % DELETIONS_A_SLICE == 0 && !budget.hasRoomFor(deleted * NANOS_A_DELETION)) {
        return false;
      }
      membership.delete(members.get(members.size() - 1));
    }
    return true;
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
