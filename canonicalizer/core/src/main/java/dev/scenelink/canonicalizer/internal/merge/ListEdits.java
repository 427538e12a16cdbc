package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.match.ItemPairs;
import dev.scenelink.canonicalizer.internal.merge.Branch.Spot;
import dev.scenelink.canonicalizer.internal.objects.Assets;
import dev.scenelink.canonicalizer.internal.objects.Indices;
import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.objects.Tilemap;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the ordinary lists that either side changed, and the whole numbers that a side wrote. */
final class ListEdits {
  /**
   * A field, at any depth.
   *
   * @param spot the field itself, or the outermost list that it lies in
   * @param name its whole path
   * @param item a number for the innermost item that it lies in, or 0 if it lies in no list
   */
  record Field(Spot spot, String name, int item) {
    Field child(String key) {
      return new Field(
          item == 0 ? spot.child(key) : spot, name.isEmpty() ? key : name + "." + key, item);
    }

    long document() {
      return spot.document();
    }
  }

  /** A list, and what each side made of it. A packed one is one word, and merges as a whole. */
  record Versions(Field field, boolean packed, ItemPairs won, ItemPairs lost) {
    ItemPairs of(boolean winner) {
      return winner ? won : lost;
    }

    boolean sidesAgree() {
      return Arrays.equals(Value.hashes(won.now), Value.hashes(lost.now));
    }

    void dispute(Contest contest, String reason) {
      new Place(contest, field.document(), field.name(), null).dispute(reason);
    }

    /** Tries the merge, and returns the length of the result, or {@code NONE} for a dispute. */
    int mergedLength(Contest contest) {
      Value base = listOf(won.old);
      Value these = listOf(won.now);
      Value those = listOf(lost.now);
      Contest trial =
          new Contest(
              contest.winner(),
              contest.loser(),
              contest.winnerFirst(),
              new Disputes(Assets.UNKNOWN));
      long id = field.document();
      Value merged =
          packed
              ? FieldMerge.choose(new Place(trial, id, "", null), base, these, those)
              : FieldMerge.of(trial, id, base, these, those);
      return trial.disputes().conflicts.isEmpty() ? Value.childrenOf(merged).size() : NONE;
    }

    private static Value listOf(List<Value> items) {
      return Value.of("list: []").withChildren(items);
    }
  }

  record Written(Field field, int number) {}

  private int items;
  private final List<Versions> lists = new ArrayList<>();
  private final List<Written> numbers = new ArrayList<>();

  private ListEdits() {}

  static List<Versions> lists(Contest contest) {
    Set<Long> ids = new TreeSet<>();
    for (Branch side : contest.sides()) {
      side.changed.stream()
          .filter(d -> hasOwnFields(side.file, d) && !side.file.documents.isInstance(d))
          .forEach(d -> ids.add(side.file.id(d)));
    }
    ListEdits edits = new ListEdits();
    for (long id : ids) {
      if (contest.base().find(id) != NONE && contest.winner().has(id) && contest.loser().has(id)) {
        edits.findLists(
            top(id),
            contest.base().bodyOf(id),
            contest.winner().file.bodyOf(id),
            contest.loser().file.bodyOf(id));
      }
    }
    return edits.lists;
  }

  /** Returns the numbers that a side wrote into one of its documents. */
  static List<Written> numbers(Branch side, int document) {
    ListEdits edits = new ListEdits();
    long id = side.file.id(document);
    if (hasOwnFields(side.file, document)) {
      edits.findNumbers(top(id), side.base.bodyOf(id), side.file.body(document));
    }
    return edits.numbers;
  }

  private static Field top(long id) {
    return new Field(new Spot(id, List.of()), "", 0);
  }

  /** The lists of the hierarchy, of links and of cells have merges of their own. */
  private static boolean hasOwnFields(Snapshot file, int d) {
    return !file.documents.isGameObject(d)
        && !file.documents.isTransform(d)
        && file.documents.classId[d] != ScannedDocuments.SCENE_ROOTS
        && file.documents.classId[d] != Tilemap.CLASS_ID
        && KeyedList.linkScript(file, d) == null;
  }

  private Field itemOf(Field list, int index) {
    return new Field(list.spot, list.name + "[" + index + "]", ++items);
  }

  private void findLists(
      Field field, @Nullable Value base, @Nullable Value won, @Nullable Value lost) {
    if (won == null || lost == null || (Value.same(base, won) && Value.same(base, lost))) {
      return;
    }
    if (won.isMapping() && lost.isMapping()) {
      findListsAmongFields(field, base, won, lost);
    } else if (won.isList() && lost.isList() && !Indices.isNeverIndexed(won.key())) {
      Versions list =
          addList(field, false, Value.childrenOf(base), won.children(), lost.children());
      for (int i = 0; i < list.won.old.size(); i++) {
        if (list.won.newOf(i) != NONE && list.lost.newOf(i) != NONE) {
          findLists(
              itemOf(field, i),
              list.won.old.get(i),
              won.children().get(list.won.newOf(i)),
              lost.children().get(list.lost.newOf(i)));
        }
      }
    } else if (base != null) {
      for (Indices.Packing packing : Indices.Packing.values()) {
        if (Stream.of(base, won, lost).allMatch(packing::fits)) {
          addList(field, true, packing.items(base), packing.items(won), packing.items(lost));
        }
      }
    }
  }

  private void findListsAmongFields(Field field, @Nullable Value base, Value won, Value lost) {
    Entries before = Entries.fieldsOf(base);
    Entries those = Entries.fieldsOf(lost);
    int found = lists.size();
    for (Value child : won.children()) {
      long key = child.keyHash();
      findLists(field.child(child.key()), before.get(key), child, those.get(key));
    }
    Set<Integer> lengths = new HashSet<>();
    lists.subList(found, lists.size()).stream()
        .filter(
            list -> list.field.item == field.item && (list.won.reshapes() || list.lost.reshapes()))
        .forEach(list -> lengths.add(list.won.now.size()));
    for (Value child : lengths.isEmpty() ? List.<Value>of() : won.children()) {
      if (Value.same(child, before.get(child.keyHash()))
          && Value.same(child, those.get(child.keyHash()))) {
        addUnchanged(field.child(child.key()), child, lengths);
      }
    }
  }

  /** A list of equal items looks unchanged when one of them goes and another comes. */
  private void addUnchanged(Field field, Value list, Set<Integer> lengths) {
    List<Value> items =
        Indices.Packing.INTS.fits(list) ? Indices.Packing.INTS.items(list) : list.children();
    if (!list.isMapping() && !items.isEmpty() && lengths.contains(items.size())) {
      addList(field, !list.isList(), items, items, items);
    }
  }

  private Versions addList(
      Field field, boolean packed, List<Value> base, List<Value> won, List<Value> lost) {
    Versions list =
        new Versions(field, packed, new ItemPairs(base, won), new ItemPairs(base, lost));
    lists.add(list);
    return list;
  }

  private void findNumbers(Field field, @Nullable Value base, Value now) {
    if (Value.same(base, now) || Indices.isNeverAnIndex(now.key())) {
      return;
    }
    if (now.isList()) {
      findInItems(field, Value.childrenOf(base), now.children());
    } else if (!now.isIndivisible() || (now.isMapping() && Indices.isNamedAsOne(now.key()))) {
      findInFields(field, base, now);
    } else if (now.wholeNumber() >= 0 && now.oneLine().length() < 8) {
      numbers.add(new Written(field, now.wholeNumber()));
    } else if (Indices.Packing.INTS.fits(now)) {
      boolean packed = base != null && Indices.Packing.INTS.fits(base);
      findInItems(
          field,
          base != null && packed ? Indices.Packing.INTS.items(base) : List.of(),
          Indices.Packing.INTS.items(now));
    }
  }

  private void findInFields(Field field, @Nullable Value base, Value now) {
    Entries before = Entries.fieldsOf(base);
    Value path = now.field("propertyPath");
    Value override = now.field("value");
    if (path != null && override != null) {
      findNumbers(field.child(path.string()), before.get(override.keyHash()), override);
      return;
    }
    // An index that pointed at nothing has been chosen anew once its list has items.
    boolean filled =
        now.children().stream()
            .anyMatch(
                child ->
                    child.isList()
                        && !child.children().isEmpty()
                        && Value.childrenOf(before.get(child.keyHash())).isEmpty());
    for (Value child : now.children()) {
      boolean chosen = filled && child.wholeNumber() == 0 && Indices.isNamedAsOne(child.key());
      findNumbers(field.child(child.key()), chosen ? null : before.get(child.keyHash()), child);
    }
  }

  private void findInItems(Field field, List<Value> base, List<Value> now) {
    ItemPairs pairs = new ItemPairs(base, now);
    for (int j = 0; j < now.size(); j++) {
      int i = pairs.oldOf(j);
      findNumbers(itemOf(field, j), i == NONE ? null : base.get(i), now.get(j));
    }
  }
}
