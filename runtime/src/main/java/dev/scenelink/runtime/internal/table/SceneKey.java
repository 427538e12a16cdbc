package dev.scenelink.runtime.internal.table;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import org.jspecify.annotations.Nullable;

/** Names a live scene: its id, and its instance unless it is the shared one. */
public final class SceneKey {
  public final String id;
  public final @Nullable SceneInstance instance;

  public SceneKey(String id, @Nullable SceneInstance instance) {
    this.id = requireNonNull(id, "scene");
    this.instance = instance;
  }

  /** The scene that a link saved in this one means by {@code sceneId}. */
  public SceneKey resolve(String sceneId) {
    return new SceneKey(sceneId, instance != null && instance.contains(sceneId) ? instance : null);
  }

  /** Turns a saved ID of this scene into the live one, or a live one into the saved one. */
  public LinkId translate(LinkId id) {
    return instance == null ? id : instance.addressOf(LinkAddress.of(this.id, id)).id();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SceneKey
        && ((SceneKey) other).id.equals(id)
        && ((SceneKey) other).instance == instance;
  }

  @Override
  public int hashCode() {
    return instance == null ? id.hashCode() : id.hashCode() ^ instance.hashCode();
  }

  @Override
  public String toString() {
    return "\"" + id + (instance == null ? "\"" : "\" (" + instance + ")");
  }
}
