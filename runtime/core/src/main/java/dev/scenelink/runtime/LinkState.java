package dev.scenelink.runtime;

/** How far the link in one field has got. */
public enum LinkState {
  /** There is no link: the field is empty, or holds a value that game code assigned. */
  NONE,
  /** The link waits for its target's scene. */
  PENDING,
  /** The field holds the target. */
  LINKED,
  /** Loading the target's scene will not resolve the link. The unresolved report says why. */
  BROKEN
}
