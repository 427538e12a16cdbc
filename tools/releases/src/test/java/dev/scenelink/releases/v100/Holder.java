package dev.scenelink.releases.v100;

import java.util.List;

/** The link fields of each engine's lever. */
public interface Holder {
  /** A door, which is a part of its object. */
  Object door();

  List<?> doors();

  /** An object itself: an entity, an entity's id or a spatial. */
  Object whole();
}
