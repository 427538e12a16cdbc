package dev.scenelink.runtime.adapter;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneInstance;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The runtime's model of one scene, for one load. Until it is handed to {@link LinkedScenes} for
 * loading, any one thread may fill it. From then on it belongs to the manager's.
 */
public interface LiveScene {
  /** The id that its file or its author gave it. */
  String id();

  /** The instance that it belongs to, or null for a shared scene. */
  @Nullable SceneInstance instance();

  /** What the game takes for this scene, such as a root node. A visit's scene has none. */
  @Nullable Object front();

  /** Sets the {@link #front}. */
  void setFront(Object front);

  /** Whether links lead into it, or its own are still being cleared. */
  boolean isLoaded();

  /** Runs an action once links lead into the scene and before any listener hears of it, or now. */
  void whenLoaded(Runnable action);

  /** Whether it only holds an object of an unloaded scene for a visit, so that nothing enters. */
  boolean isVisit();

  /** Whether it has unloaded, or its load was given up. Its objects may still be leaving. */
  boolean isOver();

  /**
   * Says about how many objects and parts, and how many records, are to be added before the load.
   * That only spares a large scene the time of growing.
   */
  void expect(int members, int records);

  /**
   * Reports a new object. One that has no origin was made in play, and the progress does not keep
   * it. For one that the runtime is just destroying, it returns the member that is gone.
   *
   * @throws LinkException if the object is in a scene already; before the load, a later call or the
   *     load may throw that instead
   */
  Member add(Object object, @Nullable Origin origin);

  /** The member of this scene for an object or a part, or null. */
  @Nullable Member memberOf(Object object);

  /** A snapshot of the members that are no parts, in the order of their joining. */
  List<Member> members();

  /**
   * Takes what the scene's file stores about one object or part, which has been added. Call it
   * before loading, or from {@link SceneSource#spawn}.
   */
  void addRecord(LinkRecord record);

  /**
   * Gives a member an ID that its file has for it. The first is its own, and others are aliases.
   */
  void addId(Member member, LinkId id);

  /** Has the object with an ID share another. A link to that gets the one whose class fits. */
  void addSharedId(LinkId own, LinkId shared);

  /** Gives a member one link that its file has. No other may have been added for that field. */
  void addLink(Member holder, String field, String targetScene, LinkId target);

  /** Says why a holder has no field for its links, where that is no mistake in the build. */
  void explain(Member holder, String reason);

  /** Takes the forwarding notes of the scene's file. Leave it out if files cannot hold any. */
  void addNotes(List<ForwardingNote> notes);

  /**
   * Names the objects that the load is to make on the manager's thread, beside those that have been
   * added.
   */
  void setSource(SceneSource source);

  /**
   * Has the progress apply to this scene even if the game has not asked for any. Levels do, and so
   * do the scenes of an adapter on which the game has called {@code keepProgress}.
   */
  void keepProgress();

  /** Sets what hears of the objects that are added from now on. */
  void setHooks(PlayHooks hooks);

  /**
   * The records of the scene's objects as they are now. During {@link SceneOutput#write} they are
   * those to write. Once the scene is over they are all that loading the same objects again needs,
   * and the list is built when it is first read.
   */
  List<LinkRecord> records();

  /** One of the {@link #records} of a scene that is over, or null if the member needs none. */
  @Nullable LinkRecord recordOf(Object object);

  /**
   * Whether loading the same objects again needs other records than those that were read or last
   * saved, even if no member has come or gone.
   */
  boolean hasNewRecords();

  /** The forwarding notes that belong in the scene's file. */
  List<ForwardingNote> notes();

  /**
   * What a later load of these very objects must know beside the {@link #records}. Ask for it in
   * {@link SceneEngine#leave}. It refers to none of the objects.
   */
  Object memory();

  /** Says that the objects have been loaded before, and so show what play did to them. */
  void resume(Object memory);

  /** Whether it has gained or given away an ID since it was last saved. */
  boolean needsSave();

  /** The ids of the other scenes that it links into. */
  Set<String> scenesNeeded();
}
