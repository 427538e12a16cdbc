package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.merge.Branch.Spot;
import dev.scenelink.canonicalizer.internal.objects.ObjectTree;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what one side adds to a prefab instance, and the other side's lists would leave out. */
final class AddedParts {
  private static final String MODIFICATION = "m_Modification";

  private AddedParts() {}

  /** Reports the disputes, and returns the loser's lists that give way in them. */
  static Set<Spot> settle(Contest contest) {
    Set<Spot> withdrawn = new LinkedHashSet<>();
    for (Branch adder : contest.sides()) {
      Branch lister = contest.other(adder);
      disputeUseOfRemovedParts(contest, adder, withdrawn);
      // An instance lists its additions only since Unity 2022.
      for (Spot list : listsAddedTo(adder)) {
        Value other = listIn(lister.file, list);
        if (other != null
            && listIn(adder.file, list) == null
            && !Value.same(other, listIn(contest.base(), list))) {
          new Place(contest, list.document(), other.key(), null)
              .dispute(
                  adder.name
                      + " added to the instance in an older editor, so the list that "
                      + lister.name
                      + " has would be incomplete");
          if (lister == contest.loser()) {
            withdrawn.add(list);
          }
        }
      }
    }
    return withdrawn;
  }

  /** A side gets a stripped document for each part that it refers to, or hangs something on. */
  private static void disputeUseOfRemovedParts(Contest contest, Branch user, Set<Spot> withdrawn) {
    Branch remover = contest.other(user);
    Map<Spot, Set<Long>> removed = new HashMap<>();
    for (int d : user.added()) {
      Value part =
          user.file.documents.stripped[d]
              ? user.file.body(d).field("m_CorrespondingSourceObject")
              : null;
      if (part == null) {
        continue;
      }
      String name =
          user.file.body(d).hasKey("GameObject") ? "m_RemovedGameObjects" : "m_RemovedComponents";
      Spot list = new Spot(user.file.tree().parentId(d), List.of(MODIFICATION, name));
      if (removed.computeIfAbsent(list, unused -> newItems(remover, list)).contains(part.hash())) {
        new Place(contest, list.document(), name, null)
            .dispute(
                remover.name + " removed a part that " + user.name + " added to, or refers to");
        if (remover == contest.loser()) {
          withdrawn.add(list);
        }
      }
    }
  }

  private static Set<Long> newItems(Branch side, Spot list) {
    Set<Long> items = new HashSet<>();
    Value.childrenOf(listIn(side.file, list)).forEach(item -> items.add(item.hash()));
    Value.childrenOf(listIn(side.base, list)).forEach(item -> items.remove(item.hash()));
    return items;
  }

  private static Set<Spot> listsAddedTo(Branch side) {
    Set<Spot> lists = new LinkedHashSet<>();
    Snapshot file = side.file;
    ObjectTree tree = file.tree();
    for (int d : side.changed.stream().toArray()) {
      int parent = tree.parent(d);
      int old = side.inBase(d);
      if (parent != tree.root
          && file.documents.stripped[parent]
          && !file.documents.stripped[d]
          && (old == NONE || side.base.tree().parentId(old) != file.id(parent))) {
        String name = tree.isObject(d) ? "m_AddedGameObjects" : "m_AddedComponents";
        lists.add(new Spot(tree.parentId(parent), List.of(MODIFICATION, name)));
      }
    }
    return lists;
  }

  private static @Nullable Value listIn(Snapshot file, Spot list) {
    Value body = file.bodyOf(list.document());
    Value modification = body == null ? null : body.field(MODIFICATION);
    return modification == null ? null : modification.field(list.path().get(1));
  }
}
