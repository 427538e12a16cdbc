package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.adapter.SceneFinder;
import org.jspecify.annotations.Nullable;

/** Has the designer's words for messages. Each method returns null for what it does not know. */
public interface Names {
  /** See {@link SceneFinder#describe}. */
  @Nullable String describe(String id);

  /** See {@link SceneFinder#targetName}. */
  @Nullable String targetName(LinkAddress address);

  /** See {@link SceneFinder#whyMissing}. */
  @Nullable String whyMissing(LinkAddress address);
}
