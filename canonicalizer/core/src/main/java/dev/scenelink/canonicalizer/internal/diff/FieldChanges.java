package dev.scenelink.canonicalizer.internal.diff;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;
import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.Change;
import dev.scenelink.canonicalizer.Change.Kind;
import dev.scenelink.canonicalizer.internal.match.Alignment;
import dev.scenelink.canonicalizer.internal.match.Alignment.Edit;
import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.ObjectNames;
import dev.scenelink.canonicalizer.internal.objects.Overrides;
import dev.scenelink.canonicalizer.internal.objects.RootOrder;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.objects.Tilemap;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Noise;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the fields of one document that differ. Null stands for an absent field. */
final class FieldChanges {
  /** The fields that only say where an object is, which {@link ObjectChanges} reports. */
  private static final Set<String> STRUCTURE =
      Set.of(
          "m_Component",
          "m_Children",
          "m_Father",
          "m_Roots",
          "m_Format",
          "m_TransformParent",
          "m_AddedGameObjects",
          "m_AddedComponents",
          RootOrder.NAME);

  /** The values that a {@code .scene} file leaves out. */
  private static final Map<String, String> DEFAULTS =
      Map.of(
          "m_LocalPosition",
          "{x: 0, y: 0, z: 0}",
          "m_LocalRotation",
          "{x: 0, y: 0, z: 0, w: 1}",
          "m_LocalScale",
          "{x: 1, y: 1, z: 1}");

  private final ObjectNames oldNames;
  private final ObjectNames newNames;
  private final Snapshot now;
  private final List<Change> changes;
  private final int document;

  FieldChanges(
      ObjectNames oldNames,
      ObjectNames newNames,
      Snapshot now,
      int document,
      List<Change> changes) {
    this.oldNames = oldNames;
    this.newNames = newNames;
    this.now = now;
    this.document = document;
    this.changes = changes;
  }

  void compareBodies(Value before, Value after) {
    Tilemap oldMap = Tilemap.is(before) && Tilemap.is(after) ? Tilemap.read(before) : null;
    Tilemap newMap = oldMap == null ? null : Tilemap.read(after);
    if (oldMap != null && newMap != null) {
      TileChanges.compare(
          oldMap,
          oldNames,
          newMap,
          newNames,
          (a, b) -> add(document, newNames.component(document), Tilemap.CELLS, a, b));
      compareOwnFields(
          after, before.without(Tilemap::holdsCells), after.without(Tilemap::holdsCells));
    } else if (before.isMapping() && after.isMapping()) {
      compareOwnFields(after, before, after);
    } else {
      compare("", before, after);
    }
  }

  private void compareOwnFields(Value body, Value before, Value after) {
    boolean script = body.hasKey("MonoBehaviour");
    forEachPair(
        Entries.fieldsOf(before),
        Entries.fieldsOf(after),
        (any, a, b) -> {
          String key = any.key();
          KeyedList list = KeyedList.of(body, any);
          if (key.equals("m_GameObject")
              || (!script && STRUCTURE.contains(key))
              || (key.equals("m_Name") && body.hasKey("GameObject"))) {
            return;
          }
          if (!script && key.equals("m_Modification") && a != null && b != null) {
            compareOwnFields(body, a, b);
          } else if (list != null) {
            compareItems(list, key, withoutRootsName(a), withoutRootsName(b));
          } else if (now.format() > 0 && !script && DEFAULTS.containsKey(key)) {
            Value absent = Value.of(key + ": " + DEFAULTS.get(key));
            compare(key, a == null ? absent : a, b == null ? absent : b);
          } else {
            compare(key, a, b);
          }
        });
  }

  private static @Nullable Value withoutRootsName(@Nullable Value list) {
    if (list == null || !list.hasKey(Overrides.LIST)) {
      return list;
    }
    Value name = Overrides.ofRoot(list.children(), "m_Name");
    return list.without(item -> item == name || Overrides.path(item).equals(RootOrder.NAME));
  }

  /** Compares a locator or a resolver. Each row is shown on the part that it is about. */
  void compareRows(@Nullable Value before, @Nullable Value after) {
    Value body = requireNonNull(after == null ? before : after);
    for (Value field : body.children()) {
      KeyedList list = KeyedList.of(body, field);
      if (list != null) {
        compareItems(
            list,
            "",
            before == null ? null : before.field(field.key()),
            after == null ? null : after.field(field.key()));
      }
    }
  }

  private void compareItems(
      KeyedList list, String key, @Nullable Value before, @Nullable Value after) {
    forEachPair(
        list.itemsOf(before),
        list.itemsOf(after),
        (any, a, b) -> {
          boolean row = list == KeyedList.LINKS || list == KeyedList.TARGETS;
          int subject =
              row ? now.find(any.reference("holder") | any.reference("object")) : document;
          if (subject != NONE) {
            add(
                subject,
                list == KeyedList.OVERRIDES ? newNames.targetOf(any) : newNames.component(subject),
                list == KeyedList.MEMBERS ? key : list.nameOf(any),
                a == null ? null : oldNames.show(list, a),
                b == null ? null : newNames.show(list, b));
          }
        });
  }

  private void compare(String path, @Nullable Value a, @Nullable Value b) {
    if (a == null
        || b == null
        || a.isIndivisible()
        || b.isIndivisible()
        || a.isList() != b.isList()) {
      add(
          document,
          newNames.component(document),
          path,
          a == null ? null : oldNames.show(a),
          b == null ? null : newNames.show(b));
    } else if (a.isMapping()) {
      forEachPair(
          Entries.fieldsOf(a),
          Entries.fieldsOf(b),
          (any, x, y) -> compare(path + "." + any.key(), x, y));
    } else {
      for (Edit edit :
          Alignment.editsOfValues(Value.hashes(a.children()), Value.hashes(b.children()))) {
        for (int i = 0; i < Math.max(edit.oldSize(), edit.newSize()); i++) {
          Value x = i < edit.oldSize() ? a.children().get(edit.oldStart() + i) : null;
          Value y = i < edit.newSize() ? b.children().get(edit.newStart() + i) : null;
          compare(path + "[" + (i + (y == null ? edit.oldStart() : edit.newStart())) + "]", x, y);
        }
      }
    }
  }

  private interface PairVisitor {
    void visit(Value any, @Nullable Value before, @Nullable Value after);
  }

  /** Visits the entries that differ: those of the new version, and then those that are gone. */
  private static void forEachPair(Entries before, Entries after, PairVisitor visitor) {
    for (long key : after.keys) {
      Value a = before.get(key);
      Value b = requireNonNull(after.get(key));
      if (a == null || !Noise.sameButForZeros(a, b)) {
        visitor.visit(b, a, b);
      }
    }
    for (long key : before.keys) {
      if (after.get(key) == null) {
        visitor.visit(requireNonNull(before.get(key)), before.get(key), null);
      }
    }
  }

  private void add(
      int subject,
      String component,
      String field,
      @Nullable String before,
      @Nullable String after) {
    Kind kind = before == null ? Kind.ADDED : after == null ? Kind.REMOVED : Kind.CHANGED;
    changes.add(
        new Change(
            kind,
            newNames.path(subject),
            component,
            field,
            before == null ? "" : before,
            after == null ? "" : after));
  }
}
