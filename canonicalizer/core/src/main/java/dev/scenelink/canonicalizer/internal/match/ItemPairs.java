package dev.scenelink.canonicalizer.internal.match;

import static dev.scenelink.canonicalizer.internal.arrays.LongIntMap.mix;
import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.match.Alignment.Edit;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which item of an old list is which of a new one. Items have no IDs, so the evidence is their
 * values, then their names and other fields, and last their places.
 */
public final class ItemPairs {
  private static final int SEVERAL = Integer.MAX_VALUE - 1;
  private static final Pattern NAMING =
      Pattern.compile("(m_|_)?(?i:name|key|id|rid|first|time)|.*[a-z_](Id|ID)");

  public final List<Value> old;
  public final List<Value> now;

  private final long[] oldValues;
  private final long[] newValues;
  private final int[] newOf;
  private final int[] oldOf;
  private final BitSet doubtful = new BitSet();
  private final BitSet replaced = new BitSet();
  private final BitSet moved = new BitSet();

  public ItemPairs(List<Value> old, List<Value> now) {
    this.old = old;
    this.now = now;
    oldValues = Value.hashes(old);
    newValues = Value.hashes(now);
    newOf = Ints.filled(old.size(), NONE);
    oldOf = Ints.filled(now.size(), NONE);
    pairUnique(oldValues, newValues);
    pairUnique(onlyKeys(old, oldValues), onlyKeys(now, newValues));
    pairByFields();
    if (old.size() == now.size() && !hasDisplacedPair() && staysInPlace()) {
      pairInPlace(new Edit(0, old.size(), 0, now.size()));
      doubtCopiesAmongSwaps();
    } else {
      pairBetweenNeighbours();
      findMoves();
      doubtCopies();
      doubtDisplacedValues();
    }
  }

  /** Returns the new index of an old item, or {@code NONE}. */
  public int newOf(int oldIndex) {
    return newOf[oldIndex];
  }

  public int oldOf(int newIndex) {
    return oldOf[newIndex];
  }

  /** Whether what became of an old item is only a guess. */
  public boolean isDoubtful(int oldIndex) {
    return doubtful.get(oldIndex);
  }

  /** Whether an old item's partner has its place, but may be another item and not an edit of it. */
  public boolean isReplaced(int oldIndex) {
    return replaced.get(oldIndex);
  }

  /** Whether an old item has left the order of the others. */
  public boolean isMoved(int oldIndex) {
    return moved.get(oldIndex);
  }

  /** Whether an old item is gone or has another value. */
  public boolean isChanged(int oldIndex) {
    return newOf[oldIndex] == NONE || oldValues[oldIndex] != newValues[newOf[oldIndex]];
  }

  /** Returns the old indices at which the new list may no longer have the same item. */
  public IntStream displaced() {
    return IntStream.range(0, newOf.length)
        .filter(i -> newOf[i] != i || isDoubtful(i) || isReplaced(i));
  }

  /** Returns the new index from which on every item is new. */
  public int firstAppended() {
    int first = oldOf.length;
    while (first > 0 && oldOf[first - 1] == NONE) {
      first--;
    }
    return first;
  }

  public boolean shifts() {
    return displaced().findAny().isPresent();
  }

  public boolean appends() {
    return firstAppended() < now.size();
  }

  /** Whether the new list is more than the old one with edited items. */
  public boolean reshapes() {
    return shifts() || appends();
  }

  private void pair(int i, int j) {
    newOf[i] = j;
    oldOf[j] = i;
  }

  /** Pairs the free items that are alone with a key in both lists. */
  private void pairUnique(long[] oldKeys, long[] newKeys) {
    LongIntMap inOld = holders(oldKeys);
    LongIntMap inNew = holders(newKeys);
    for (int i = 0; i < oldKeys.length; i++) {
      int j = inOld.get(oldKeys[i]) == i ? inNew.get(oldKeys[i]) : NONE;
      if (j != NONE && j != SEVERAL && newOf[i] == NONE && oldOf[j] == NONE) {
        pair(i, j);
      }
    }
  }

  /** An item with one field, such as a material's property, may be known by that field's key. */
  private static long[] onlyKeys(List<Value> items, long[] values) {
    long[] keys = new long[values.length];
    Arrays.setAll(
        keys,
        i ->
            items.size() > 1 && fieldsOf(items.get(i)).size() == 1
                ? items.get(i).children().get(0).keyHash()
                : values[i]);
    return keys;
  }

  private static LongIntMap holders(long[] keys) {
    LongIntMap holders = new LongIntMap(keys.length);
    for (int i = 0; i < keys.length; i++) {
      hold(holders, keys[i], i);
    }
    return holders;
  }

  private static void hold(LongIntMap holders, long key, int index) {
    if (holders.put(key, index) != LongIntMap.ABSENT) {
      holders.put(key, SEVERAL);
    }
  }

  /**
   * A field's value that one old and one new item have is a vote for that pair. A name outvotes the
   * other fields, but a pair is certain only if no vote goes elsewhere.
   */
  private void pairByFields() {
    LongIntMap inOld = fieldHolders(old);
    LongIntMap inNew = fieldHolders(now);
    int[] voted = Ints.filled(old.size(), NONE);
    int[] voter = Ints.filled(now.size(), NONE);
    for (int i = 0; i < old.size(); i++) {
      Value name = newOf[i] == NONE ? nameOf(old.get(i)) : null;
      for (Value field : newOf[i] == NONE ? fieldsOf(old.get(i)) : List.<Value>of()) {
        int j = inOld.get(featureOf(field)) == i ? inNew.get(featureOf(field)) : NONE;
        if (j == NONE || j == SEVERAL) {
          continue;
        }
        voted[i] = voted[i] == NONE || voted[i] == j ? j : SEVERAL;
        voter[j] = voter[j] == NONE || voter[j] == i ? i : SEVERAL;
        if (field == name && oldOf[j] == NONE) {
          pair(i, j);
        }
      }
    }
    for (int i = 0; i < old.size(); i++) {
      int j = voted[i];
      if (j == NONE) {
        continue;
      }
      boolean unanimous = j != SEVERAL && voter[j] == i;
      if (unanimous && newOf[i] == NONE && oldOf[j] == NONE) {
        pair(i, j);
        replaced.set(i, !isEdit(i, j));
      }
      doubtful.set(i, !unanimous || (isReplaced(i) && i != j));
    }
  }

  private static LongIntMap fieldHolders(List<Value> items) {
    LongIntMap holders = new LongIntMap(items.size());
    for (int i = 0; i < items.size(); i++) {
      for (Value field : fieldsOf(items.get(i))) {
        hold(holders, featureOf(field), i);
      }
    }
    return holders;
  }

  private static List<Value> fieldsOf(Value item) {
    return item.isList() || item.isIndivisible() ? List.of() : item.children();
  }

  private static long featureOf(Value field) {
    return mix(field.keyHash() * 31 + field.hash());
  }

  /**
   * Returns the field that says which item this is: an ID or a name, or its first text or
   * reference.
   */
  private static @Nullable Value nameOf(Value item) {
    Value text = null;
    for (Value field : fieldsOf(item)) {
      if (NAMING.matcher(field.key()).matches()) {
        return field;
      }
      boolean word = !field.isMapping() && !field.isList() && !field.isNumber();
      if (text == null && (word || field.field("fileID") != null)) {
        text = field;
      }
    }
    return text;
  }

  /** Whether a new item has an old one's name or, with no name, at least half of its fields. */
  private boolean isEdit(int i, int j) {
    List<Value> fields = fieldsOf(old.get(i));
    Entries others = Entries.fieldsOf(now.get(j));
    Value name = nameOf(old.get(i));
    if (name != null) {
      return Value.same(name, others.get(name.keyHash()));
    }
    if (fields.size() == 1) {
      return others.get(fields.get(0).keyHash()) != null;
    }
    long same = fields.stream().filter(f -> Value.same(f, others.get(f.keyHash()))).count();
    return same * 2 >= fields.size();
  }

  private boolean hasDisplacedPair() {
    return IntStream.range(0, newOf.length).anyMatch(i -> newOf[i] != NONE && newOf[i] != i);
  }

  /** Whether edits of single items explain the new list as well as insertions and removals do. */
  private boolean staysInPlace() {
    return Alignment.editsOfValues(oldValues, newValues).stream()
        .allMatch(edit -> edit.oldStart() == edit.newStart() && edit.oldEnd() == edit.newEnd());
  }

  private void pairInPlace(Edit range) {
    for (int i = range.oldStart(), j = range.newStart(); i < range.oldEnd(); i++, j++) {
      if (newOf[i] == NONE && oldOf[j] == NONE) {
        pair(i, j);
        replaced.set(i, isChanged(i) && !isEdit(i, j));
      }
    }
  }

  /** Where a changed place has the value that another had, equal items may have moved unseen. */
  private void doubtCopiesAmongSwaps() {
    int[] changed = IntStream.range(0, newOf.length).filter(this::isChanged).toArray();
    LongIntMap gone = holders(Arrays.stream(changed).mapToLong(i -> oldValues[i]).toArray());
    if (Arrays.stream(changed).anyMatch(i -> gone.get(newValues[i]) != LongIntMap.ABSENT)) {
      LongIntMap inOld = holders(oldValues);
      IntStream.rangeClosed(changed[0], changed[changed.length - 1])
          .filter(i -> inOld.get(oldValues[i]) == SEVERAL)
          .forEach(doubtful::set);
    }
  }

  /** Pairs what stands between the same neighbours: equal items, and then as many as there were. */
  private void pairBetweenNeighbours() {
    long[] oldKeys = new long[newOf.length];
    long[] newKeys = new long[oldOf.length];
    Arrays.setAll(oldKeys, i -> newOf[i] == NONE ? oldValues[i] : mix(i + 1L));
    Arrays.setAll(newKeys, j -> oldOf[j] == NONE ? newValues[j] : mix(oldOf[j] + 1L));
    int i = 0;
    int j = 0;
    for (Edit edit : Alignment.edits(oldKeys, newKeys)) {
      pairInPlace(new Edit(i, edit.oldStart(), j, edit.newStart()));
      i = edit.oldEnd();
      j = edit.newEnd();
      int[] gone = free(edit.oldStart(), i, each -> newOf[each] == NONE);
      int[] come = free(edit.newStart(), j, each -> oldOf[each] == NONE);
      if (gone.length == edit.oldSize()
          && come.length == edit.newSize()
          && gone.length == come.length) {
        pairInPlace(edit);
        Arrays.stream(gone)
            .filter(each -> gone.length > 1 && isReplaced(each))
            .forEach(doubtful::set);
      } else if (come.length > 0) {
        // Any of the items that came may be an edit of one that went.
        Arrays.stream(gone).forEach(doubtful::set);
      }
    }
    pairInPlace(new Edit(i, newOf.length, j, oldOf.length));
  }

  private static int[] free(int from, int to, IntPredicate isFree) {
    return IntStream.range(from, to).filter(isFree).toArray();
  }

  private void findMoves() {
    long[] after = Arrays.stream(oldOf).filter(i -> i != NONE).asLongStream().toArray();
    long[] before = Arrays.stream(after).sorted().toArray();
    for (Edit edit : Alignment.edits(before, after)) {
      for (int k = edit.oldStart(); k < edit.oldEnd(); k++) {
        moved.set((int) before[k]);
      }
    }
  }

  /** Of equal items, nobody can tell which came, went or moved. */
  private void doubtCopies() {
    LongIntMap inOld = holders(oldValues);
    LongIntMap inNew = holders(newValues);
    LongIntMap unsettled = new LongIntMap(8);
    for (int i = 0; i < newOf.length; i++) {
      if (newOf[i] == NONE || !moved.isEmpty() || (isChanged(i) && i != newOf[i])) {
        unsettled.put(oldValues[i], i);
      }
    }
    // The editor makes a new item as a copy of the last, so a copy at the end is the new one.
    int end = Arrays.mismatch(oldValues, newValues) == old.size() ? 0 : oldOf.length;
    for (int j = 0; j < end; j++) {
      if (oldOf[j] == NONE) {
        unsettled.put(newValues[j], j);
      }
    }
    for (int i = 0; i < newOf.length; i++) {
      long value = oldValues[i];
      boolean hasCopy =
          inOld.get(value) == SEVERAL
              || inNew.get(value) == SEVERAL
              || (isChanged(i) && inNew.get(value) != LongIntMap.ABSENT);
      if (hasCopy && unsettled.get(value) != LongIntMap.ABSENT) {
        doubtful.set(i);
      }
    }
  }

  /** Values of 1 and 2 that become 2 and 3 may be two edits, or a removal and an addition. */
  private void doubtDisplacedValues() {
    for (int i = 0; i < newOf.length && old.size() == now.size(); i++) {
      if (newOf[i] != i && newOf[i] != NONE && nameOf(old.get(i)) == null) {
        doubtful.set(i);
      }
    }
  }
}
