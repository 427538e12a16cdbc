package dev.scenelink.ashley;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.ProgressEngine;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The file or level that a scene was made from, through which it keeps its progress. */
interface SceneOrigin {
  boolean keepsProgress();

  /** The ID that follows from the origin for a part of a member, if there is one. */
  default @Nullable LinkId lastingIdOf(SceneEntity member, Object part) {
    return null;
  }

  /** See {@link ProgressEngine#fetch}. */
  List<LinkRecord> fetch(String fromScene, Set<LinkId> ids);
}
