package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Where a target is: the id of its scene, and its link ID. An address is a value, so a game can
 * keep it anywhere, whether or not the scene is loaded. Its text form is the scene's id, a {@code
 * #}, and the ID's 32 digits.
 */
public final class LinkAddress {
  private static final int ID_LENGTH = 32;

  private final String scene;
  private final LinkId id;

  private LinkAddress(String scene, LinkId id) {
    this.scene = requireNonNull(scene, "scene");
    this.id = requireNonNull(id, "id");
  }

  /** The address of the object that has this ID in this scene. */
  public static LinkAddress of(String scene, LinkId id) {
    return new LinkAddress(scene, id);
  }

  /**
   * Reads what {@link #toString} wrote. White space after it is ignored.
   *
   * @throws IllegalArgumentException if the text is anything else
   */
  public static LinkAddress parse(String text) {
    int hash = text.lastIndexOf('#');
    String id = text.substring(hash + 1).trim();
    if (hash < 0 || !id.matches("[0-9a-fA-F]{" + ID_LENGTH + "}")) {
      throw new IllegalArgumentException(
          "\""
              + text
              + "\" is not an address. An address is a scene's id, a #, and 32 hexadecimal digits.");
    }
    return new LinkAddress(text.substring(0, hash), LinkId.parse(id));
  }

  /** The id of the scene. In an instance, it is as {@link SceneInstance#sceneId} gives it. */
  public String scene() {
    return scene;
  }

  /** The target's ID. */
  public LinkId id() {
    return id;
  }

  /** Whether the address outlasts this run. One in an instance that has no name does not. */
  public boolean canBeSaved() {
    return !SceneInstance.isUnnamed(scene);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LinkAddress
        && ((LinkAddress) other).id.equals(id)
        && ((LinkAddress) other).scene.equals(scene);
  }

  @Override
  public int hashCode() {
    return id.hashCode() * 31 + scene.hashCode();
  }

  @Override
  public String toString() {
    return scene + '#' + id;
  }
}
