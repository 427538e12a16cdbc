package dev.scenelink.runtime;

import org.jspecify.annotations.Nullable;

/** A link that is not resolved, or a failure on its way. {@link #toString} says how to mend it. */
public final class LinkProblem {
  /** What is wrong. Later releases may add causes. */
  public enum Cause {
    /** The target's scene is not loaded, or the target is disabled. Both are normal in play. */
    SCENE_NOT_LOADED,
    /** The scene that the link names does not have the ID, or its file does not. */
    TARGET_MISSING,
    /** The holder has no link field, or its proxy no route, of the saved name. */
    FIELD_MISSING,
    /** The link was saved under the name of a class that has been renamed or moved. */
    WEAK_CLASS_RENAMED,
    /** The target does not fit the field. */
    WRONG_TYPE,
    /** No generated code reaches the holder's class, which is usually a mistake in the build. */
    NO_ACCESSOR,
    /** A list was edited so that the places of its waiting slots cannot be told. */
    LIST_CHANGED,
    /** A getter, setter or proxy threw, or did not keep what it was given. */
    ACCESSOR_FAILED,
    /** A listener threw, or something that it asked the manager for failed. */
    LISTENER_FAILED
  }

  private final Cause cause;
  private final String scene;
  private final Object holder;
  private final String field;
  private final @Nullable LinkAddress address;
  private final String message;
  private final @Nullable Throwable exception;

  LinkProblem(
      Cause cause,
      String scene,
      Object holder,
      String field,
      @Nullable LinkAddress address,
      String message,
      @Nullable Throwable exception) {
    this.cause = cause;
    this.scene = scene;
    this.holder = holder;
    this.field = field;
    this.address = address;
    this.message = message;
    this.exception = exception;
  }

  /** What is wrong. */
  public Cause cause() {
    return cause;
  }

  /** The id of the holder's scene. */
  public String scene() {
    return scene;
  }

  /** The object that has the link. */
  public Object holder() {
    return holder;
  }

  /** The field, named as in {@link SavedLink#field}. */
  public String field() {
    return field;
  }

  /** The address that the link leads to, or null if the problem is not about one link. */
  public @Nullable LinkAddress address() {
    return address;
  }

  /** What was thrown, if anything was. */
  public @Nullable Throwable exception() {
    return exception;
  }

  @Override
  public String toString() {
    return message;
  }
}
