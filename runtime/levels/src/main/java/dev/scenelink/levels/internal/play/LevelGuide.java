package dev.scenelink.levels.internal.play;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Item;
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
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a loaded level remembers of its file, to find objects by name and to word its problems. It
 * keeps no properties and little for a link. Its indexes are built when they are first needed.
 */
public final class LevelGuide {
  private static final int UUID_LENGTH = 36;

  private final LevelInfo level;
  private final boolean numbered;

  /** The objects in the order of their spawning, each followed by its parts. */
  private final List<Item> objects = new ArrayList<>();

  /** The ID of each entry of {@link #objects} that is a part, and null for the others. */
  private final List<@Nullable LinkId> partIds = new ArrayList<>();

  private final BitSet leftOut = new BitSet();

  /** For each level that references lead to, their ids and names, one to a line. */
  private final Map<String, StringBuilder> typedTargets = new HashMap<>();

  private final Map<LinkId, String> deadEnds = new HashMap<>();

  private final Map<LinkId, Integer> positions = new HashMap<>();
  private final Map<LinkAddress, String> typedByAddress = new HashMap<>();
  private @Nullable Content names;

  LevelGuide(LevelContent content) {
    this.level = content.info();
    this.numbered = ((Content) content).numbered;
  }

  void addObject(Spawned spawned) {
    leftOut.set(objects.size(), spawned.parts.isEmpty());
    objects.add(((Item) spawned.drawn).withoutValues());
    partIds.add(null);
  }

  /** Adds a part of the last object. */
  void addPart(LinkId id) {
    objects.add(objects.get(objects.size() - 1));
    partIds.add(id);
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

  /** The level's objects with their ids and names alone. The root must have been added first. */
  public LevelContent names() {
    if (names == null) {
      List<Item> drawn = new ArrayList<>();
      for (int i = 1; i < objects.size(); i++) {
        if (partIds.get(i) == null) {
          drawn.add(objects.get(i));
        }
      }
      names = new Content(objects.get(0), drawn, numbered, new ArrayList<>());
    }
    return names;
  }

  /** The editor's object for which the object or part with this ID was spawned. */
  public @Nullable LevelObject spawnedAs(LinkId id) {
    int position = positionOf(id);
    return position < 0 || leftOut.get(position) ? null : objects.get(position);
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
    if (position < 0) {
      return deadEnds.get(id);
    }
    LevelObject object = objects.get(position);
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
    boolean hasIids = objects.get(0).linkId != null;
    return typed != null || hasIids ? names().problemOf(typed != null ? typed : uuid(id)) : null;
  }

  private int positionOf(LinkId id) {
    if (positions.isEmpty()) {
      for (int i = 0; i < objects.size(); i++) {
        LinkId part = partIds.get(i);
        positions.put(part != null ? part : objects.get(i).address().id(), i);
        for (LinkId alias : objects.get(i).aliases()) {
          positions.putIfAbsent(alias, i);
        }
      }
    }
    return positions.getOrDefault(id, -1);
  }

  private static String uuid(LinkId id) {
    return new UUID(id.high(), id.low()).toString();
  }
}
