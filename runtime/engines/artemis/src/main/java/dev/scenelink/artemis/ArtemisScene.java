package dev.scenelink.artemis;

import static java.util.Objects.requireNonNull;

import com.artemis.utils.IntBag;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.JsonValue;
import dev.scenelink.io.FileBaseline;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The entities that are saved, loaded and unloaded as one. An entity leaves its scene when it is
 * deleted, or added to another. Once unloaded, a scene is empty for good; load its file again.
 */
public final class ArtemisScene {
  final EntityEngine engine;
  final LiveScene live;
  final boolean isLevel;
  final TakenTags tags;
  boolean isReadOnly;
  FileBaseline baseline;

  /** The file that the scene was read from, until the first save tells the baseline of it. */
  @Nullable FileHandle source;

  /** What a game's own {@code SaveFileFormat} once put in the file. */
  List<JsonValue> customMembers = Collections.emptyList();

  /** The entities that its unloading has yet to delete. */
  @Nullable Iterator<Member> leaving;

  /** The entities that its load has made, and how many of them artemis may know of by now. */
  final IntBag arriving = new IntBag();

  int announced;

  private FileHandle file;

  ArtemisScene(EntityEngine engine, LiveScene live, FileHandle file, boolean isLevel) {
    this.engine = engine;
    this.live = live;
    this.file = requireNonNull(file, "file");
    this.isLevel = isLevel;
    this.isReadOnly = isLevel;
    this.baseline =
        isLevel
            ? new FileBaseline()
            : new FileBaseline(bytes -> ParsedScene.hasId(this.file, bytes, live.id()));
    this.tags = new TakenTags(engine);
    live.setFront(this);
  }

  static ArtemisScene of(LiveScene live) {
    return (ArtemisScene) requireNonNull(live.front());
  }

  /** The name by which other scenes' links know this one, whatever its file is called. */
  public String id() {
    return live.id();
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
    return live.isLoaded();
  }

  /** Creates an entity in this scene, and returns its id. */
  public int create() {
    checkOpen();
    return add(engine.world.create());
  }

  /**
   * Puts an entity in this scene, and returns it. One that was in another scene moves here, and the
   * links to and from it follow.
   */
  public int add(int entity) {
    checkOpen();
    if (!engine.world.getEntityManager().isActive(entity) || engine.pending.deleted.get(entity)) {
      throw new IllegalArgumentException(
          "Entity " + entity + " has been deleted, so it cannot join " + this + ".");
    }
    engine.put(entity, live);
    return entity;
  }

  /** A snapshot of the entities, in ascending order. */
  public IntBag entities() {
    List<Member> members = live.isOver() ? Collections.emptyList() : live.members();
    IntBag sorted = new IntBag(Math.max(1, members.size()));
    members.forEach(member -> sorted.add(EntityEngine.idOf(member)));
    Arrays.sort(sorted.getData(), 0, sorted.size());
    return sorted;
  }

  /**
   * The first entity whose {@code SerializationTag} has this key.
   *
   * @throws NoSuchElementException if there is none
   */
  public int get(String key) {
    int first = Integer.MAX_VALUE;
    for (Member member : live.isOver() ? Collections.<Member>emptyList() : live.members()) {
      int entity = EntityEngine.idOf(member);
      first = entity < first && key.equals(engine.keyOf(entity)) ? entity : first;
    }
    if (first != Integer.MAX_VALUE) {
      return first;
    }
    throw new NoSuchElementException(
        "No entity in " + this + " has a SerializationTag with the key \"" + key + "\".");
  }

  /**
   * Gives numbers to the entities that the file lacks, after the highest and in the order of their
   * joining. They start at 1, because artemis leaves out a field that holds its default, often 0.
   */
  void numberNewEntities() {
    List<Member> members = live.members();
    int highest = 0;
    for (Member member : members) {
      Object number = member.tag();
      highest = number == null ? highest : Math.max(highest, (Integer) number);
    }
    for (Member member : members) {
      if (member.tag() == null) {
        member.setTag(++highest);
      }
    }
  }

  /** The number that an entity has in the file. Any other id, such as -1, is returned as it is. */
  int numberOf(int entity) {
    Member member = memberAt(entity);
    Object number = member == null ? null : member.tag();
    return number == null ? entity : (Integer) number;
  }

  @Nullable Member memberAt(int entity) {
    Object object = engine.objectOf(entity);
    return object == null ? null : live.memberOf(object);
  }

  private void checkOpen() {
    if (live.isOver()) {
      throw new IllegalStateException("The " + this + " was unloaded. Load its file again.");
    }
  }

  @Override
  public String toString() {
    return "scene \"" + id() + "\"";
  }
}
