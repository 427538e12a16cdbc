package dev.scenelink.runtime.internal.table;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import org.jspecify.annotations.Nullable;

/** Names a live scene: its id, and its instance unless it is the shared one. */
public final class SceneKey {
  private static final LinkId ZERO = LinkId.of(0, 0);

  public final String id;
  public final @Nullable SceneInstance instance;

  /** What addresses call the scene. Keys are equal if their names are. */
  public final String name;

  /** A live ID is the saved one XOR this. It is found on first use. */
  private @Nullable LinkId mask;

  public SceneKey(String id, @Nullable SceneInstance instance) {
    this.id = requireNonNull(id, "scene");
    this.instance = instance;
    this.name = instance == null ? id : instance.sceneId(id);
  }

  /** The scene that addresses call by this name, as a scene of the instance if it is one. */
  public static SceneKey named(String name, @Nullable SceneInstance instance) {
    String id = instance == null ? name : instance.sourceOf(LinkAddress.of(name, ZERO)).scene();
    return new SceneKey(id, id.equals(name) ? null : instance);
  }

  /** The scene that a link saved in this one means by {@code sceneId}. */
  public SceneKey resolve(String sceneId) {
    return new SceneKey(sceneId, instance != null && instance.contains(sceneId) ? instance : null);
  }

  /** Turns a saved ID of this scene into the live one, or a live one into the saved one. */
  public LinkId translate(LinkId id) {
    if (instance == null) {
      return id;
    }
    if (mask == null) {
      mask = instance.addressOf(LinkAddress.of(this.id, ZERO)).id();
    }
    return IdBits.xor(id, mask);
  }

  public LinkAddress address(LinkId liveId) {
    return LinkAddress.of(name, liveId);
  }

  /** What an address means when it stands in this scene's file. */
  public LinkAddress live(LinkAddress saved) {
    return instance == null ? saved : instance.addressOf(saved);
  }

  /** What this scene's file must say to mean an address, or null if it cannot. */
  public @Nullable LinkAddress saved(LinkAddress live) {
    LinkAddress saved = instance == null ? live : instance.sourceOf(live);
    return saved.canBeSaved() && live(saved).equals(live) ? saved : null;
  }

  /** Whether the scene has this name in every run, as all do but those of unnamed instances. */
  public boolean isLasting() {
    return instance != null ? instance.name() != null : address(ZERO).canBeSaved();
  }

  /** The id of the file that the scene is read from, unless it is in a named instance. */
  String idToLoad() {
    return instance != null || isLasting() ? id : id.substring(0, id.lastIndexOf('@'));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SceneKey && ((SceneKey) other).name.equals(name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return "\"" + id + (instance == null ? "\"" : "\" (" + instance + ")");
  }
}
