package dev.scenelink.levels.internal.play;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Spot;
import dev.scenelink.levels.internal.content.Tiling;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a loaded level remembers of its file, to find objects by name and to word its problems. It
 * keeps no properties and little for a link. Its indexes are built when they are first needed.
 */
public final class LevelGuide {
  private static final int UUID_LENGTH = 36;

  private final LevelInfo level;
  private final boolean numbered;

  /** The root, and then the objects in the order of the file. */
  private final List<DrawnObject> objects;

  private final BitSet leftOut = new BitSet();

  /** For each level that references lead to, their ids and names, one to a line. */
  private final Map<String, StringBuilder> typedTargets = new HashMap<>();

  private final Map<LinkId, String> deadEnds = new HashMap<>();

  private final Map<LinkId, Integer> positions = new HashMap<>();
  private final Map<LinkAddress, String> typedByAddress = new HashMap<>();
  private @Nullable Content names;

  LevelGuide(Content content, List<DrawnObject> objects) {
    this.level = content.info();
    this.numbered = content.numbered;
    this.objects = objects;
  }

  void leaveOut(int position) {
    leftOut.set(position);
  }

  /** An iid need not be kept, since the address spells it. */
  void addTarget(LinkAddress address, String typed) {
    if (typed.length() != UUID_LENGTH || !typed.equalsIgnoreCase(uuid(address.id()))) {
      typedTargets
          .computeIfAbsent(address.scene(), scene -> new StringBuilder())
          .append(typed)
          .append('\n');
    }
  }

  /**
   * Returns an ID of this level that nothing has. A reference that cannot work becomes a link to
   * it, so it is reported and listed like any broken link, and makes no streamer look for a level.
   */
  LinkId addDeadEnd(String why) {
    LinkId nothing = LinkId.derive(level.id(), "\n" + why);
    deadEnds.put(nothing, why);
    return nothing;
  }

  void trim() {
    typedTargets.values().forEach(StringBuilder::trimToSize);
  }

  /** The level's objects with their ids and names alone. */
  public LevelContent names() {
    if (names == null) {
      List<Item> drawn = new ArrayList<>();
      for (int i = 1; i < objects.size(); i++) {
        drawn.add(objects.get(i).item);
      }
      names = new Content(objects.get(0).item, drawn, numbered, new ArrayList<>());
    }
    return names;
  }

  /** The id or name by which one of this level's references means this address. */
  public @Nullable String typedTarget(LinkAddress address) {
    StringBuilder lines = typedTargets.remove(address.scene());
    for (String typed : lines == null ? new String[0] : lines.toString().split("\n", -1)) {
      typedByAddress.put(
          LinkAddress.of(address.scene(), LinkId.derive(address.scene(), typed)), typed);
    }
    return typedByAddress.get(address);
  }

  /** Why nothing in this level has an ID, or null if the level knows nothing of it. */
  public @Nullable String whyMissing(LinkId id) {
    int position = positionOf(id);
    Spot spot = position < 0 && !deadEnds.containsKey(id) ? Spot.of(id) : null;
    Tiling tiling = ((Info) level).tiling();
    if (spot != null && tiling != null) {
      return tiling.problemOf(spot, (Info) level);
    } else if (position < 0) {
      return deadEnds.get(id);
    }
    LevelObject object = objects.get(position).item;
    String start = "Its target, " + object + " in " + level + ", ";
    if (!leftOut.get(position)) {
      return start + "has been destroyed. Call unlink, or make the field optional.";
    }
    return start
        + "was not spawned. "
        + (object.type().isEmpty()
            ? "Give it a class in the editor, or call spawnOthers."
            : "Call spawn(\"" + object.type() + "\", ...) before loading, and return an object.");
  }

  /** Says that the level has no object with an ID, by the text that meant it if that is known. */
  public @Nullable String noSuchObject(LinkId id, @Nullable String typed) {
    boolean hasIids = objects.get(0).item.linkId != null;
    return typed != null || hasIids ? names().problemOf(typed != null ? typed : uuid(id)) : null;
  }

  private int positionOf(LinkId id) {
    if (positions.isEmpty()) {
      for (int i = 0; i < objects.size(); i++) {
        positions.put(objects.get(i).id(), i);
        for (LinkId alias : objects.get(i).aliases()) {
          positions.putIfAbsent(alias, i);
        }
      }
    }
    return positions.getOrDefault(id, -1);
  }

  private static String uuid(LinkId id) {
    StringBuilder text = new StringBuilder(id.toString());
    for (int dash = 20; dash >= 8; dash -= 4) {
      text.insert(dash, '-');
    }
    return text.toString();
  }
}
