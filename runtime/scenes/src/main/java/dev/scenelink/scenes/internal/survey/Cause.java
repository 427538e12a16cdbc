package dev.scenelink.scenes.internal.survey;

import java.util.Locale;

/** Why something is reported. Reports store these names, so none may change. */
public enum Cause {
  MALFORMED(true),
  MISSING_SCENE(true),
  MISSING_TARGET(true),
  MOVED_TARGET(true),
  AMBIGUOUS_TARGET(true),
  /** A value in a level was meant to be a link, and is none. */
  MISTYPED_LINK(true),
  /** A value names a level and something in it, in a form that may be the game's own. */
  DOUBTFUL_LINK(false),
  /** A value in a level does not fit the field of the game's class. */
  WRONG_VALUE(true),
  /** A link's target is of a class that its field cannot take. */
  WRONG_TARGET(true),
  /** No field of the holder's class takes a link. */
  MISSING_FIELD(true),
  /** A type or property is one slip from one that the game's classes have. */
  DOUBTFUL_NAME(false),
  /** An editor's project lacks something of the game's classes. */
  STALE_DEFINITIONS(false),
  DUPLICATE_SCENE(true),
  DUPLICATE_ID(true),
  /** A Unity parent and child, or component and owner, disagree. */
  HIERARCHY(true),
  /** A link works, but only through a forwarding note. */
  FORWARDED(false),
  /** A Unity reference leads nowhere, in a place where Unity ignores it. */
  STALE(false),
  /** A file cannot be read, or only in part, and a game can do without it. */
  UNREAD(false);

  public final boolean isError;

  Cause(boolean isError) {
    this.isError = isError;
  }

  public String code() {
    return name().toLowerCase(Locale.ROOT);
  }
}
