package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Names a live scene: its id, and its instance unless it is the shared one. */
final class SceneKey {
  final String id;
  final @Nullable SceneInstance instance;

  SceneKey(String id, @Nullable SceneInstance instance) {
    this.id = requireNonNull(id, "scene");
    this.instance = instance;
  }

  /** The scene that a link saved in this one means by {@code sceneId}. */
  SceneKey resolve(String sceneId) {
    return new SceneKey(sceneId, instance != null && instance.contains(sceneId) ? instance : null);
  }

  /** Turns a saved ID of this scene into the live one, or a live one into the saved one. */
  LinkId translate(LinkId id) {
    return instance == null ? id : id.xor(instance.mask);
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
