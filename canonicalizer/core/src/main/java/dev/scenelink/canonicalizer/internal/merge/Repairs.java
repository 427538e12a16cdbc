package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.match.OrderedSets;
import dev.scenelink.canonicalizer.internal.objects.Fault;
import dev.scenelink.canonicalizer.internal.objects.Faults;
import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Mends the faults that a merged file has and neither side had. Each is a conflict, unless it
 * follows from one that has been reported.
 */
final class Repairs {
  /** Mending a parent leaves lists to mend, and mending those leaves nothing. */
  private static final int MOST_ROUNDS = 6;

  private final Contest contest;
  private final Snapshot file;
  private final Map<Integer, Value> edits = new HashMap<>();

  private Repairs(Contest contest, Snapshot file) {
    this.contest = contest;
    this.file = file;
  }

  /** Returns a sound file, or null if there is no way to one. {@code sides} are as they came. */
  static @Nullable Snapshot mend(Contest contest, List<Branch> sides, Snapshot merged) {
    Set<Fault> tolerated = null;
    Snapshot file = merged;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      List<Fault> faults = Faults.of(file);
      if (!faults.isEmpty() && tolerated == null) {
        tolerated = new HashSet<>(Faults.of(sides.get(0).file));
        tolerated.addAll(Faults.of(sides.get(1).file));
      }
      faults.removeAll(tolerated == null ? Set.of() : tolerated);
      if (faults.isEmpty()) {
        return file;
      }
      file = new Repairs(contest, file).mend(faults);
    }
    return null;
  }

  private Snapshot mend(List<Fault> faults) {
    Map<Long, List<Fault>> byDocument = new LinkedHashMap<>();
    for (Fault fault : faults) {
      Disputes disputes = contest.disputes();
      boolean cycle = fault.kind() == Fault.Kind.PARENT_CYCLE;
      if (cycle || !(disputes.explains(fault.other()) || disputes.explains(fault.document()))) {
        int other = file.find(fault.other());
        String name = other == NONE ? "" + fault.other() : disputes.names(file).describe(other);
        disputes.add(
            file,
            file.find(fault.document()),
            "",
            "with both sides' changes it " + fault.describe(name));
      }
      if (cycle) {
        takeWinnersParents(file.find(fault.document()));
      } else {
        byDocument.computeIfAbsent(fault.document(), unused -> new ArrayList<>()).add(fault);
      }
    }
    if (edits.isEmpty()) {
      byDocument.forEach(this::mendDocument);
    }
    return file.edited(edits);
  }

  private void takeWinnersParents(int start) {
    BitSet seen = new BitSet();
    for (int d = start; d != NONE && !seen.get(d); ) {
      seen.set(d);
      Value body = file.body(d);
      long parent = parentOf(body, file.documents.stripped[d]);
      long id = file.id(d);
      contest.disputes().explain(id);
      Snapshot source = (contest.winner().has(id) ? contest.winner() : contest.loser()).file;
      Value won = source.body(source.find(id));
      if (parentOf(won, file.documents.stripped[d]) != parent) {
        edits.put(d, withParentOf(won, body));
      }
      d = file.find(parent);
    }
  }

  private static long parentOf(Value body, boolean stripped) {
    Value modification = body.field("m_Modification");
    if (stripped) {
      return body.reference("m_PrefabInstance") | body.reference("m_PrefabInternal");
    }
    return modification == null
        ? body.reference("m_Father")
        : modification.reference("m_TransformParent");
  }

  private static Value withParentOf(Value source, Value body) {
    Value modification = body.field("m_Modification");
    String parent = ": {fileID: " + parentOf(source, false) + "}";
    return modification == null
        ? body.with(Value.of("m_Father" + parent))
        : body.with(modification.with(Value.of("m_TransformParent" + parent)));
  }

  private void mendDocument(long id, List<Fault> faults) {
    Map<Fault.Kind, Set<Long>> others = new HashMap<>();
    faults.forEach(f -> others.computeIfAbsent(f.kind(), unused -> new HashSet<>()).add(f.other()));
    int d = file.find(id);
    Set<Long> dangling = others.getOrDefault(Fault.Kind.DANGLING, Set.of());
    Value body = Withdrawal.of(file.body(d), null, dangling::contains, Map.of());
    String name =
        file.documents.isGameObject(d)
            ? "m_Component"
            : file.documents.isTransform(d) ? "m_Children" : "m_Roots";
    Value list = body.field(name);
    Set<Long> strangers = others.getOrDefault(Fault.Kind.NOT_ITS_MEMBER, Set.of());
    Set<Long> listed = new HashSet<>();
    if (list != null) {
      list =
          list.without(
              item -> strangers.contains(KeyedList.member(item)) || !listed.add(item.hash()));
    }
    Set<Long> missing = others.getOrDefault(Fault.Kind.NOT_LISTED, new HashSet<>());
    for (Snapshot source : List.of(contest.winner().file, contest.loser().file, contest.base())) {
      Value itsBody = missing.isEmpty() ? null : source.bodyOf(id);
      Value itsList = itsBody == null ? null : itsBody.field(name);
      list = itsList == null ? list : withMissing(list, itsList, missing);
    }
    edits.put(d, list == null ? body : body.with(list));
  }

  /**
   * Adds the missing members that another version of a list has, in the places that they have
   * there.
   */
  private Value withMissing(@Nullable Value list, Value source, Set<Long> missing) {
    Entries present = KeyedList.MEMBERS.itemsOf(list);
    Entries offered = KeyedList.MEMBERS.itemsOf(source);
    List<Value> items = new ArrayList<>();
    for (long key : OrderedSets.weave(present.keys, offered.keys)) {
      int member = file.find(key);
      if (present.get(key) != null) {
        items.add(present.get(key));
      } else if (member != NONE
          && missing.remove(file.documents.stripped[member] ? file.tree().parentId(member) : key)) {
        items.add(offered.get(key));
      }
    }
    return source.withChildren(items);
  }
}
