package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The locators and resolvers of a {@code .scene} file, which exist only while they have rows. */
final class LinkRows {
  private LinkRows() {}

  static @Nullable Value listOf(Value body) {
    return body.field(body.string("m_Script").equals(KeyedList.LOCATOR) ? "targets" : "links");
  }

  static Value none(Value body) {
    Value rows = listOf(body);
    return rows == null ? body : body.with(rows.withChildren(List.of()));
  }

  /** Returns an object's locator or resolver, or {@code NONE}. */
  static int of(Snapshot file, long gameObject, String script) {
    int owner = file.find(gameObject);
    for (int i = owner == NONE ? 0 : file.tree().childCount(owner); i > 0; i--) {
      int component = file.tree().child(owner, i - 1);
      if (script.equals(KeyedList.linkScript(file, component))) {
        return component;
      }
    }
    return NONE;
  }

  /** Returns a side in which each locator and resolver has the ID of the same one elsewhere. */
  static Snapshot withSharedIds(Branch side, Branch other) {
    Snapshot file = side.file;
    long[] ids = file.ids();
    for (int d : side.added()) {
      String script = KeyedList.linkScript(file, d);
      if (script != null) {
        int inBase = of(side.base, file.tree().parentId(d), script);
        int inOther = of(other.file, file.tree().parentId(d), script);
        long shared =
            inBase != NONE
                ? side.base.id(inBase)
                : inOther != NONE ? Math.max(ids[d], other.file.id(inOther)) : ids[d];
        ids[d] = side.has(shared) ? ids[d] : shared;
      }
    }
    return file.renumbered(ids);
  }

  /** Removes those that the merge has left without rows. Their objects' lists are mended later. */
  static Snapshot withoutEmptyOnes(Contest contest, Snapshot file) {
    BitSet empty = new BitSet();
    for (int d = 0; d < file.count; d++) {
      long id = file.id(d);
      boolean changed = contest.winner().hasChanged(id) || contest.loser().hasChanged(id);
      if (changed && KeyedList.linkScript(file, d) != null) {
        contest.disputes().explain(id);
        empty.set(d, Value.childrenOf(listOf(file.body(d))).isEmpty());
      }
    }
    return file.edited(Map.of(), empty);
  }
}
