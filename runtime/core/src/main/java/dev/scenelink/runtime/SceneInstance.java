package dev.scenelink.runtime;

import dev.scenelink.runtime.internal.table.IdBits;
import java.util.Collection;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One copy of a scene, or of a group of scenes, among several that are loaded at once. Links within
 * the group stay within the instance, and links out of it go to the shared scenes. The group's
 * scenes may be loaded and unloaded one at a time.
 */
public final class SceneInstance {
  private static int created;

  private final Set<String> sceneIds;
  private final @Nullable String name;

  /** The name, or else a {@code #} and a number that no other instance has. */
  private final String label;

  /** An instance's IDs are the saved ones XOR this, so no table has to map between them. */
  private final LinkId mask;

  /** A new instance of the scenes with these ids. A link into it from outside cannot be saved. */
  public SceneInstance(Collection<String> sceneIds) {
    this.sceneIds = new TreeSet<>(sceneIds);
    this.name = null;
    this.label = "#" + nextNumber();
    this.mask = LinkId.random();
  }

  /**
   * An instance whose addresses follow from its name. They are the same in every run, so a link
   * into it can be saved.
   *
   * @throws IllegalArgumentException if the name is empty, starts with # or contains @
   */
  public SceneInstance(String name, Collection<String> sceneIds) {
    if (name.isEmpty() || name.startsWith("#") || name.contains("@")) {
      throw new IllegalArgumentException(
          "\""
              + name
              + "\" cannot name an instance. Choose a name that is not empty, has no @ and does not"
              + " start with #.");
    }
    this.sceneIds = new TreeSet<>(sceneIds);
    this.name = name;
    this.label = name;
    this.mask = LinkId.derive("@", name);
  }

  private static synchronized int nextNumber() {
    return ++created;
  }

  /** Whether {@link #sceneId} gave this id for an instance that has no name. */
  static boolean isUnnamed(String sceneId) {
    return sceneId.contains("@#") && sceneId.matches("(?s).*@#[0-9]+");
  }

  /** The name, or null if it has none. */
  public @Nullable String name() {
    return name;
  }

  /** The ids of the scenes in the group. */
  public Set<String> sceneIds() {
    return Collections.unmodifiableSet(sceneIds);
  }

  /** Whether the scene with this id belongs to the group. */
  public boolean contains(String sceneId) {
    return sceneIds.contains(sceneId);
  }

  /** What addresses call this instance's copy of a scene, such as {@code dungeon@red}. */
  public String sceneId(String sourceId) {
    return sourceId + '@' + label;
  }

  /** The address of this instance's copy of an object. One outside the group stays as it is. */
  public LinkAddress addressOf(LinkAddress source) {
    return contains(source.scene())
        ? LinkAddress.of(sceneId(source.scene()), IdBits.xor(source.id(), mask))
        : source;
  }

  /** The reverse of {@link #addressOf}. An address outside this instance stays as it is. */
  public LinkAddress sourceOf(LinkAddress address) {
    String suffix = sceneId("");
    String scene = address.scene();
    if (!scene.endsWith(suffix)) {
      return address;
    }
    String source = scene.substring(0, scene.length() - suffix.length());
    return contains(source) ? LinkAddress.of(source, IdBits.xor(address.id(), mask)) : address;
  }

  @Override
  public String toString() {
    return "instance " + (name != null ? '"' + name + '"' : label.substring(1)) + " of " + sceneIds;
  }
}
