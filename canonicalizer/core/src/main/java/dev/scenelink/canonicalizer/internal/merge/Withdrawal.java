package dev.scenelink.canonicalizer.internal.merge;

import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.Tilemap;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Takes back the changes to a document that refer to certain others. */
final class Withdrawal {
  private final LongPredicate isGone;
  private final Map<Long, Long> replacements;
  private final Value body;

  private Withdrawal(LongPredicate isGone, Map<Long, Long> replacements, Value body) {
    this.isGone = isGone;
    this.replacements = replacements;
    this.body = body;
  }

  /**
   * Returns a body in which each reference to a document that is gone leads to its replacement, or
   * is as it was before, or else is null.
   */
  static Value of(
      Value body, @Nullable Value before, LongPredicate isGone, Map<Long, Long> replacements) {
    return new Withdrawal(isGone, replacements, body).withdraw(body, before);
  }

  private Value withdraw(Value value, @Nullable Value before) {
    if (!refersToGone(value, false) || Value.same(value, before)) {
      return value;
    }
    if (value.isLocalReference()) {
      long earlier = before == null ? 0 : before.reference();
      return value.withValue(
          "{fileID: " + replacements.getOrDefault(value.reference(), earlier) + "}");
    }
    KeyedList kind = value.isList() ? KeyedList.of(body, value) : null;
    List<Value> kept = new ArrayList<>();
    if (value.isMapping() || kind != null) {
      Entries earlier = kind == null ? Entries.fieldsOf(before) : kind.itemsOf(before);
      for (Value child : value.children()) {
        Value old = earlier.get(kind == null ? child.keyHash() : kind.keyOf(child));
        boolean needsTarget = kind != null && refersToGone(child, kind != KeyedList.MEMBERS);
        if (old != null || !needsTarget) {
          kept.add(withdraw(child, old));
        }
      }
      return value.withChildren(kept);
    }
    List<Value> earlier = Value.childrenOf(before);
    Set<Long> known = new HashSet<>();
    earlier.forEach(item -> known.add(item.hash()));
    for (int i = 0; i < value.children().size(); i++) {
      Value item = value.children().get(i);
      if (earlier.size() == value.children().size()) {
        kept.add(withdraw(item, earlier.get(i)));
      } else if (known.contains(item.hash())) {
        kept.add(item);
      } else if (before == null || !refersToGone(item, true) || item.field(Tilemap.COUNT) != null) {
        // A slot of a palette stays, since the cells point to those behind it by index.
        kept.add(withdraw(item, null));
      }
    }
    return value.withChildren(kept);
  }

  private boolean refersToGone(Value value, boolean withNoReplacement) {
    if (value.isLocalReference()) {
      long id = value.reference();
      return id != 0 && isGone.test(id) && !(withNoReplacement && replacements.containsKey(id));
    }
    return value.children().stream().anyMatch(child -> refersToGone(child, withNoReplacement));
  }
}
