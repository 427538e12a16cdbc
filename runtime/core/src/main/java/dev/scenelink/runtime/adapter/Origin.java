package dev.scenelink.runtime.adapter;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.text.Marks;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a file has an object. It gives the object an ID that is the same in every run, even if the
 * file stores none for it, and by which the progress knows it.
 */
public abstract class Origin {
  private final long marks;

  /** For a part, or an object whose ID no other will ever get, as with a UUID. */
  protected Origin() {
    marks = Marks.NONE;
  }

  /**
   * For an object whose ID an edit of the file could give to another. The progress compares the
   * type, the name and the place, so that it never applies to a stranger.
   *
   * @param counted whether only its order tells its ID from those of its namesakes
   */
  protected Origin(String type, String name, float x, float y, float z, boolean counted) {
    marks = Marks.of(type, name, x, y, z, counted);
  }

  /** The origin with an ID that no other object will ever get. */
  public static Origin of(LinkId id) {
    return new Origin() {
      @Override
      public LinkId id() {
        return id;
      }
    };
  }

  /** The ID, as a shared scene has it. Saves hold it, so its rule must never change. */
  public abstract LinkId id();

  /** The further IDs that the file gives the object, or that earlier releases did. */
  public List<LinkId> aliases() {
    return Collections.emptyList();
  }

  /** The text from which {@link LinkId#derive} gives the ID, if that is short. Saves store it. */
  public @Nullable String key() {
    return null;
  }

  /** The name that a level's designer gave the object, which may be empty. */
  public String name() {
    return "";
  }

  /** The designer's words for the object, which replace the engine's name in messages. */
  public @Nullable String describe() {
    return null;
  }

  /** Whether the game wants nothing remembered of the object. */
  public boolean respawns() {
    return false;
  }

  /** For an object that was spawned in play, what {@link SceneFinder#remake} needs to know. */
  public @Nullable String recipe() {
    return null;
  }

  /** A hash of the type, the name and the place. */
  public final long marks() {
    return marks;
  }
}
