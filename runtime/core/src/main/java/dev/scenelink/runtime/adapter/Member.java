package dev.scenelink.runtime.adapter;

import dev.scenelink.runtime.LinkException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object of a scene, or one of its parts, such as an entity or a component. Either can hold
 * links and be a target. Objects are compared by identity, and a recycled one is another member.
 *
 * <p>The calls that change a member report what the engine has done, and ask nothing of the engine.
 * The model changes at once. If a listener or a setter makes the call, the links follow after the
 * current batch. Each does nothing once the member is gone.
 */
public interface Member {
  /** The game's object. */
  Object object();

  /** The scene that it is in, or was in last. */
  LiveScene scene();

  /** The member that it is a part of, or else itself. */
  Member whole();

  /** A snapshot of its parts' objects, in the order of their joining. */
  List<Object> parts();

  /** Whether it has been removed, or its scene has let go of it. */
  boolean isGone();

  /** Where its file has it, or null if it was made in play. */
  @Nullable Origin origin();

  /** Gives it the origin that it has in a file that has just been written. */
  void setOrigin(@Nullable Origin origin);

  /** The adapter's own data. */
  @Nullable Object tag();

  /** Sets the {@link #tag}. */
  void setTag(@Nullable Object tag);

  /** The engine's own state of an object, which the progress keeps, or null if there is none. */
  @Nullable String note();

  /** Sets the {@link #note} of a member that is no part. */
  void setNote(@Nullable String note);

  /** Whether it has an ID or a link, so that taking it for destroyed would lose something. */
  boolean isLinked();

  /**
   * Reports a new part. Links to the whole look again for the part that fits. A part with no origin
   * is linked to through its whole if that has an origin, and so survives being exchanged.
   *
   * @throws LinkException if the part is in a scene already
   */
  Member addPart(Object part, @Nullable Origin origin);

  /**
   * Compares the parts with {@link SceneEngine#partsOf}, and reports the difference. What is
   * missing is {@linkplain #release released}. A part that another object still has stays that
   * one's.
   */
  void syncParts();

  /**
   * Runs calls that add and remove parts. Links to the whole look for the one that fits only
   * afterwards.
   */
  void changeParts(Runnable changes);

  /**
   * Reports that an object and its parts, or one part, are destroyed. Their link fields are emptied
   * and links to them are cleared. The progress keeps an object's death, and never a part's.
   */
  void remove();

  /** Like {@link #remove}, but leaves their own fields alone, since a pool may have them again. */
  void release();

  /** Reports that an object and its parts are now in another scene. Both must be loaded. */
  void moveTo(LiveScene scene);

  /** Reports that a part is now on another object, with its ID and its links. */
  void moveTo(Member whole);

  /** Whether the game has left this very member enabled. */
  boolean isEnabled();

  /**
   * Reports that the game has disabled or enabled it. Links to it, and to its parts, wait
   * meanwhile. The progress keeps this for an object, and not for a part.
   */
  void setEnabled(boolean enabled);

  /** The same effect for an object that is below a disabled one. The progress does not keep it. */
  void setHidden(boolean hidden);
}
