package dev.scenelink.runtime.internal.model;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.internal.progress.Entry;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The IDs that objects and parts have by their origins, whether or not a table has them. */
public final class LastingIds {
  private final LoadedScene scene;
  private @Nullable Map<LinkId, Node> byId;

  LastingIds(LoadedScene scene) {
    this.scene = scene;
  }

  /** The ID that a member has by its origin, or null. One that has moved always has a row. */
  public @Nullable LinkId liveIdOf(Node node) {
    LinkId id = of(node);
    return id == null ? null : homeOf(node).translate(id);
  }

  /** Whether a target will have its ID again when the scene is next read. */
  public boolean isKept(int row) {
    TargetTable targets = scene.targets;
    Node node = targets.unsaved.get(row) ? scene.memberOf(targets.object(row)) : null;
    Entry entry = node == null ? null : node.whole.entry;
    return node == null
        || targets.id(row).equals(liveIdOf(node))
        || (entry != null
            && (entry.id.equals(targets.id(row)) || entry.otherIds.contains(targets.id(row))));
  }

  /** The member that has an ID by its origin. It looks at all of them the first time. */
  public @Nullable Node find(LinkId id) {
    if (byId == null) {
      byId = new HashMap<>();
      for (Node node : scene.members.all()) {
        for (LinkId each : allOf(node)) {
          byId.put(homeOf(node).translate(each), node);
        }
      }
    }
    Node node = byId.get(id);
    return node != null && node.scene.equals(scene) && !node.isGone() ? node : null;
  }

  /** Gives an origin to each object that has none, and whose file now stores its ID. */
  public void fillFromRows() {
    TargetTable targets = scene.targets;
    for (int row = 0; row < targets.size(); row++) {
      boolean isStored =
          targets.hasObject(row) && !targets.unsaved.get(row) && !targets.isAlias(row);
      Node node = isStored ? scene.memberOf(targets.object(row)) : null;
      if (node != null && node.origin == null) {
        node.origin = new StoredId(scene.key.translate(targets.id(row)));
      }
    }
  }

  /** Call it when origins have changed. */
  void forget() {
    byId = null;
  }

  private SceneKey homeOf(Node node) {
    Entry entry = node.whole.entry;
    return entry != null ? entry.home.key : scene.key;
  }

  /** The ID as a shared scene has it, or null if the member was made in play. */
  public static @Nullable LinkId of(Node node) {
    Origin whole = node.whole.origin;
    return node.origin != null
        ? node.origin.id()
        : whole == null || !node.isOriginal ? null : ofPart(node, whole.id());
  }

  /** The same, followed by the aliases that the origins give. */
  public static List<LinkId> allOf(Node node) {
    List<LinkId> ids = new ArrayList<>(2);
    LinkId own = of(node);
    if (own != null) {
      ids.add(own);
      for (LinkId alias :
          requireNonNull(node.origin != null ? node.origin : node.whole.origin).aliases()) {
        ids.add(node.origin != null ? alias : ofPart(node, alias));
      }
    }
    return ids;
  }

  /**
   * Links lead to such a part through its whole. Only where several parts fit a field does one need
   * an ID, as every part had in release 1.1.0. Saves hold these, so the rule must never change.
   */
  private static LinkId ofPart(Node part, LinkId whole) {
    String kind = kindOf(part);
    int number = 1;
    for (Node other = part.whole.nextPart;
        other != null && !other.equals(part);
        other = other.nextPart) {
      number += other.type == part.type ? 1 : 0;
    }
    return LinkId.derive(whole.toString(), kind + number);
  }

  private static String kindOf(Node part) {
    String name = part.object.getClass().getName();
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
