package dev.scenelink.contract;

import dev.scenelink.annotations.CrossSceneReference;
import org.jspecify.annotations.Nullable;

/** A holder that is in no engine's scene. */
final class QuestLog {
  @CrossSceneReference @Nullable Object goal;
}
