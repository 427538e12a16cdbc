package dev.scenelink.canonicalizer.internal.merge;

import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.internal.objects.Indices;
import dev.scenelink.canonicalizer.internal.objects.Overrides;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Noise;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Unity overrides a rotation one number at a time, and an array one index at a time. Numbers from
 * two rotations make no rotation, and an index means something else once the items have shifted.
 * This finds the overrides that can come from one side only.
 */
final class OverrideGroups {
  private static final String ROTATION = "m_LocalRotation";
  private static final String CELLS = "m_Tiles";
  private static final Pattern TILEMAP =
      Pattern.compile("m_(Tiles|AnimatedTiles|Tile\\w+Array)\\.Array\\..*");
  private static final Pattern ELEMENT = Pattern.compile("\\.Array\\.data\\[(\\d{1,9})](.*)");
  private static final Pattern AXIS = Pattern.compile(".*\\.[xyzwrgba]");

  /** A rotation, an array or a single property of one part of the prefab. */
  private record Group(long target, String name) {
    static Group of(Value override) {
      String path = Overrides.path(override);
      int end = path.startsWith(ROTATION + ".") ? ROTATION.length() : path.indexOf(".Array.");
      return new Group(
          Overrides.target(override),
          TILEMAP.matcher(path).matches() ? CELLS : end < 0 ? path : path.substring(0, end));
    }
  }

  /** An index into the arrays of one part. */
  private record Position(long target, int index) {
    static final int ANY = -2;
  }

  /** What one side did to a group. */
  private static final class Edits {
    final Value any;
    final NavigableSet<Integer> elements = new TreeSet<>();
    final Set<String> fieldsOfElements = new HashSet<>();

    /** The elements and the values that it wrote, each of which may be a position in an array. */
    final Set<Integer> positions = new HashSet<>();

    boolean differs;
    boolean resized;

    /** Whether elements may be other items now: one field changed in several, or a text in one. */
    boolean permuted;

    Edits(Value any) {
      this.any = any;
    }

    boolean mayShift() {
      return resized || permuted;
    }

    void add(Value override, boolean unlikeOtherSide) {
      String path = Overrides.path(override);
      Matcher element = ELEMENT.matcher(path);
      Value value = override.field("value");
      boolean size = path.endsWith(".Array.size");
      differs |= unlikeOtherSide;
      resized |= size;
      if (element.find()) {
        int index = Integer.parseInt(element.group(1));
        elements.add(index);
        permuted |= !fieldsOfElements.add(element.group(2));
        permuted |= !element.group(2).isEmpty() && value != null && !value.isNumber();
        positions.add(index);
      }
      if (value != null
          && !size
          && !AXIS.matcher(path).matches()
          && !Indices.isNeverAnIndex(path.substring(path.lastIndexOf('.') + 1))) {
        positions.add(value.wholeNumber());
      }
    }
  }

  private final Place place;
  private final Map<Group, Edits> ofWinner = new LinkedHashMap<>();
  private final Map<Group, Edits> ofLoser = new LinkedHashMap<>();
  private final Set<Group> disputed = new HashSet<>();

  /** Reports the disputes among three versions of an instance's overrides. */
  OverrideGroups(Place place, long[] keys, Entries base, Entries won, Entries lost) {
    this.place = place;
    for (long key : keys) {
      Value w = won.get(key);
      Value l = lost.get(key);
      boolean differs = !Noise.sameButForRounding(w, l);
      if (!Noise.sameButForRounding(base.get(key), w)) {
        note(ofWinner, requireNonNull(w == null ? base.get(key) : w), differs);
      }
      if (!Noise.sameButForRounding(base.get(key), l)) {
        note(ofLoser, requireNonNull(l == null ? base.get(key) : l), differs);
      }
    }
    ofWinner.forEach(this::disputeIfMixed);
    disputePositions(place.contest().winner(), ofWinner, ofLoser);
    disputePositions(place.contest().loser(), ofLoser, ofWinner);
    spread();
  }

  /** Whether an override is as the winner has it, whatever the loser did. */
  boolean isWinners(Value override) {
    return !disputed.isEmpty() && disputed.contains(Group.of(override));
  }

  private static void note(Map<Group, Edits> side, Value override, boolean differs) {
    side.computeIfAbsent(Group.of(override), unused -> new Edits(override)).add(override, differs);
  }

  private void disputeIfMixed(Group group, Edits these) {
    Edits those = ofLoser.get(group);
    if (those == null || !(these.differs || those.differs)) {
      return;
    }
    // Once items have shifted, even equal overrides may be about different items.
    boolean shifted = these.resized || those.resized || group.name.equals(CELLS);
    boolean meet =
        group.name.equals(ROTATION) || !Collections.disjoint(these.elements, those.elements);
    boolean cross =
        these.permuted
            && those.permuted
            && these.elements.first() <= those.elements.last()
            && those.elements.first() <= these.elements.last();
    if (shifted
        || cross
        || (meet && (these.permuted || those.permuted || (these.differs && those.differs)))) {
      disputed.add(group);
      place.override(these.any, group.name).dispute("both sides overrode it, in different ways");
    }
  }

  /**
   * The prefab has the array itself, so any override of the same part may rely on its positions.
   */
  private void disputePositions(Branch mover, Map<Group, Edits> moves, Map<Group, Edits> others) {
    Map<Position, Group> relying = new HashMap<>();
    others.forEach(
        (group, edits) -> {
          edits.positions.forEach(index -> relying.put(new Position(group.target, index), group));
          if (edits.differs && Indices.isNamedAsOne(group.name)) {
            relying.put(new Position(group.target, Position.ANY), group);
          }
        });
    moves.forEach(
        (array, edits) -> {
          String key = array.name.substring(array.name.lastIndexOf('.') + 1);
          if (!edits.mayShift()
              || !edits.differs
              || Indices.isNeverIndexed(key)
              || Indices.isSlots(key)) {
            return;
          }
          Stream.concat(
                  edits.elements.stream(), edits.resized ? Stream.of(Position.ANY) : Stream.of())
              .map(index -> relying.get(new Position(array.target, index)))
              .filter(group -> group != null && !(group.equals(array) && disputed.contains(array)))
              .findFirst()
              .ifPresent(group -> dispute(mover, array, edits, group));
        });
  }

  private void dispute(Branch mover, Group array, Edits edits, Group relying) {
    disputed.addAll(List.of(array, relying));
    place
        .override(edits.any, array.name)
        .dispute(
            mover.name
                + " may have shifted its items, but "
                + place.contest().other(mover).name
                + " overrode "
                + relying.name
                + ", which may rely on their positions");
  }

  /** A part's other arrays and indices may be in step with a disputed array. */
  private void spread() {
    Set<Long> parts =
        disputed.stream()
            .filter(group -> !group.name.equals(ROTATION))
            .map(Group::target)
            .collect(Collectors.toSet());
    Map<Long, Set<Integer>> shifted = new HashMap<>();
    for (Map<Group, Edits> side : List.of(ofWinner, ofLoser)) {
      side.forEach(
          (group, edits) -> {
            if (parts.contains(group.target) && edits.mayShift()) {
              shifted
                  .computeIfAbsent(group.target, unused -> new HashSet<>())
                  .addAll(edits.elements);
            }
          });
    }
    for (Map<Group, Edits> side : List.of(ofWinner, ofLoser)) {
      side.forEach(
          (group, edits) -> {
            Set<Integer> elements = shifted.get(group.target);
            if (elements != null
                && (edits.mayShift()
                    || Indices.isNamedAsOne(group.name)
                    || !Collections.disjoint(elements, edits.positions))) {
              disputed.add(group);
            }
          });
    }
  }
}
