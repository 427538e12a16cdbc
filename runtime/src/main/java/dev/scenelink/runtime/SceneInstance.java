package dev.scenelink.runtime;

import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/**
 * One copy of a scene, or of a group of scenes, among several that are loaded at once. Links within
 * the group stay within the instance, and links out of it go to the shared scenes. The group's
 * scenes may be loaded and unloaded one at a time.
 */
public final class SceneInstance {
  private static int created;

  private final Set<String> sceneIds;
  private final int number = nextNumber();

  /** An instance's IDs are the saved ones XOR this, so no table has to map between them. */
  final LinkId mask = LinkId.random();

  /** A new instance of the scenes with these ids. */
  public SceneInstance(Collection<String> sceneIds) {
    this.sceneIds = new TreeSet<>(sceneIds);
  }

  private static synchronized int nextNumber() {
    return ++created;
  }

  boolean contains(String sceneId) {
    return sceneIds.contains(sceneId);
  }

  @Override
  public String toString() {
    return "instance " + number + " of " + sceneIds;
  }
}
