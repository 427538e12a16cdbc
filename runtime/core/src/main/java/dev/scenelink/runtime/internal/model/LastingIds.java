package dev.scenelink.runtime.internal.model;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The IDs that objects and parts have by their origins, whether or not a table has them. */
public final class LastingIds {
  private LastingIds() {}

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

  /** Gives an origin to each object that has none, and whose file stores its ID. */
  public static void fillFromRows(LoadedScene scene) {
    TargetTable targets = scene.targets;
    for (int row = 0; row < targets.size(); row++) {
      boolean isStored =
          targets.hasObject(row) && !targets.unsaved.get(row) && !targets.isAlias(row);
      Node node = isStored ? scene.memberOf(targets.object(row)) : null;
      if (node != null && node.origin == null) {
        node.origin = Origin.of(scene.key.translate(targets.id(row)));
      }
    }
  }
}
