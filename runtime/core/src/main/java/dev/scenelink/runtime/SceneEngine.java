package dev.scenelink.runtime;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@link LinkedScenes} needs to know about an engine. An <em>object</em> is anything that can
 * hold a link or be its target, such as a node, an entity or a component. Objects and scenes are
 * compared by identity.
 *
 * @param <S> the engine's scene
 */
public interface SceneEngine<S> {
  /** The id that the scene's author gave it, which is stored inside the scene. */
  String idOf(S scene);

  /** Every object that is in the scene now, once each, in a repeatable order. */
  List<?> objectsOf(S scene);

  /** Names an object's place, such as {@code Hall/Door}, for messages and derived IDs. */
  String pathOf(S scene, Object object);

  /** The records that the scene was read with, or was last given by {@link #storeRecords}. */
  List<LinkRecord> storedRecords(S scene);

  /** Replaces all the scene's records, so that the next write of the scene includes these. */
  void storeRecords(S scene, List<LinkRecord> records);

  /**
   * The scene that an object is in, loaded or not. Return null for a value that is in no scene, or
   * where only a search would tell; the loaded scenes are then searched.
   */
  default @Nullable S sceneOf(Object object) {
    return null;
  }

  /**
   * Whether a value in a link field is a link even if it is in the holder's own scene. An engine
   * that recycles objects wants this, since only a link is cleared when its target dies. Its writer
   * then finds every link field empty.
   */
  default boolean linksWithinScenes() {
    return false;
  }

  /**
   * Called before {@link CrossSceneReferenceManager#link} uses an object, which may be another
   * engine's. An engine that hears late of recycling can look now, and tell {@link LinkedScenes}.
   */
  default void catchUp(Object object) {}

  /** The {@code int} by which fields refer to an object, or -1 if it has none. */
  default int handleOf(Object object) {
    return -1;
  }

  /** The object that {@link #handleOf} gave this handle, or null if there is none. */
  default @Nullable Object objectOf(int handle) {
    return null;
  }

  /**
   * The parts of a target, such as an entity's components. A field that the target itself does not
   * fit gets the one part that does. Like {@link #sceneOf}, it may be asked about any object.
   */
  default List<?> partsOf(Object target) {
    return Collections.emptyList();
  }

  /**
   * Whether {@link #sceneOf} finds every object of the loaded scenes. If so, they are never listed
   * to search for one.
   */
  default boolean findsEveryObject() {
    return false;
  }

  /**
   * Whether an object for which {@link #sceneOf} gives null may be in a loaded scene all the same.
   * An engine that can place some kinds of object spares those the search.
   */
  default boolean needsSearch(Object object) {
    return !findsEveryObject();
  }

  /**
   * Whether this very scene might be loaded again once it has been unloaded. If not, unloading is
   * spared the storing of its records.
   */
  default boolean canLoadAgain(S scene) {
    return true;
  }

  /**
   * Offers to let go of a loaded scene's records, which the runtime has in a smaller form. It is
   * called after a load and after a save. If it returns true, {@link #storedRecords} is not called
   * while the scene is loaded, and {@link #storeRecords} gives the records back before each write,
   * and at unloading if the scene {@linkplain #canLoadAgain can load again}. That last list is
   * built when it is first read, so keep it as it is.
   */
  default boolean dropRecords(S scene) {
    return false;
  }

  /**
   * The forwarding notes that the scene was read with, or was last given by {@link #storeNotes}.
   * Null means that this engine's files cannot hold any.
   */
  default @Nullable List<ForwardingNote> storedNotes(S scene) {
    return null;
  }

  /** Replaces all the scene's notes. It is called whenever {@link #storeRecords} is. */
  default void storeNotes(S scene, List<ForwardingNote> notes) {}

  /**
   * The ID that an object should get when it needs one, or null for a random one. If the engine has
   * a lasting identity for its objects, two people who link to one object then give it the same ID.
   * It may be asked just after the object was destroyed, or moved out of the scene.
   */
  default @Nullable LinkId lastingIdOf(S scene, Object object) {
    return null;
  }

  /**
   * Says why a holder has no link fields and how to mend that, if the engine knows: it may stand in
   * for a component of an unknown class. With null, the message suspects the build.
   */
  default @Nullable String whyNoLinks(S scene, Object holder) {
    return null;
  }
}
