package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;
import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.value.Entries;
import dev.scenelink.canonicalizer.internal.value.Scalars;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A link into another scene is written as a null in its field and a row in a resolver, which names
 * a slot by its index. Where both sides have touched a holder, or one has and the field is a list
 * that an index may point into, this puts each link into its field for the length of the merge, so
 * that it is merged as the value that it is.
 */
final class LinkFields {
  private static final Pattern SLOT = Pattern.compile("(.+)\\[(\\d{1,9})]");

  private record Field(long holder, String name) {}

  private record Slot(int resolver, int index, Value row) {}

  private final Map<Snapshot, Map<Field, List<Slot>>> slots = new HashMap<>();
  private final Set<Field> fields = new LinkedHashSet<>();

  /** A row for each text that stands in for a link. */
  private final Map<String, Value> rows = new HashMap<>();

  LinkFields(Branch ours, Branch theirs) {
    Set<Long> ofOurs = touchedOwners(ours);
    Set<Long> ofTheirs = touchedOwners(theirs);
    Set<Long> owners = new TreeSet<>(ofOurs);
    owners.addAll(ofTheirs);
    List<Snapshot> files = List.of(ours.base, ours.file, theirs.file);
    for (Snapshot file : files) {
      slots.put(file, slotsOf(file, owners));
      slotsIn(file)
          .forEach(
              (field, ofField) -> {
                long owner = file.tree().parentId(ofField.get(0).resolver);
                if (ofField.get(0).index != NONE
                    || (ofOurs.contains(owner) && ofTheirs.contains(owner))) {
                  fields.add(field);
                }
              });
    }
    fields.removeIf(field -> !files.stream().allMatch(file -> hasPlaceFor(file, field)));
  }

  private static Set<Long> touchedOwners(Branch side) {
    Set<Long> owners = new TreeSet<>();
    if (side.file.format() > 0) {
      side.changed.stream().forEach(d -> owners.add(side.file.tree().parentId(d)));
      for (int d = 0; d < side.base.count; d++) {
        if (!side.has(side.base.id(d))) {
          owners.add(side.base.tree().parentId(d));
        }
      }
    }
    return owners;
  }

  private static Map<Field, List<Slot>> slotsOf(Snapshot file, Set<Long> owners) {
    Map<Field, List<Slot>> found = new LinkedHashMap<>();
    for (long owner : owners) {
      int resolver = LinkRows.of(file, owner, KeyedList.RESOLVER);
      for (Value row :
          Value.childrenOf(resolver == NONE ? null : LinkRows.listOf(file.body(resolver)))) {
        Matcher slot = SLOT.matcher(row.string("field"));
        boolean inList = slot.matches();
        found
            .computeIfAbsent(
                new Field(row.reference("holder"), inList ? slot.group(1) : row.string("field")),
                unused -> new ArrayList<>())
            .add(new Slot(resolver, inList ? Integer.parseInt(slot.group(2)) : NONE, row));
      }
    }
    return found;
  }

  private Map<Field, List<Slot>> slotsIn(Snapshot file) {
    return slots.getOrDefault(file, Map.of());
  }

  /** A row may outlive its field or its slot, and is then merged as a row. */
  private boolean hasPlaceFor(Snapshot file, Field field) {
    Value value = valueOf(file.bodyOf(field.holder), field);
    Set<Integer> seen = new HashSet<>();
    for (Slot slot : slotsIn(file).getOrDefault(field, List.of())) {
      boolean fits =
          value != null
              && (slot.index == NONE || (value.isList() && slot.index < value.children().size()));
      if (value == null
          || !fits
          || !seen.add(slot.index)
          || !isNull(slot.index == NONE ? value : value.children().get(slot.index))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isNull(Value value) {
    return value.isLocalReference() && value.reference() == 0;
  }

  private static @Nullable Value valueOf(@Nullable Value body, Field field) {
    return Entries.fieldsOf(body).get(Value.keyHash(field.name));
  }

  /** Returns one of the three versions with its links in their fields. */
  Snapshot inline(Snapshot file) {
    Map<Integer, Value> edits = new HashMap<>();
    Map<Integer, Set<Long>> inlined = new HashMap<>();
    for (Field field : fields) {
      List<Slot> ofField = slotsIn(file).get(field);
      if (ofField == null) {
        continue;
      }
      Value body = edits.computeIfAbsent(file.find(field.holder), file::body);
      Value value = requireNonNull(valueOf(body, field));
      List<Value> items = new ArrayList<>(value.children());
      for (Slot slot : ofField) {
        String text = "link to " + slot.row.string("id") + " in " + slot.row.string("scene");
        rows.put(text, slot.row);
        inlined.computeIfAbsent(slot.resolver, unused -> new HashSet<>()).add(slot.row.hash());
        if (slot.index == NONE) {
          value = value.withValue(Scalars.quote(text));
        } else {
          items.set(slot.index, items.get(slot.index).withValue(Scalars.quote(text)));
        }
      }
      edits.put(
          file.find(field.holder), body.with(value.isList() ? value.withChildren(items) : value));
    }
    inlined.forEach(
        (resolver, hashes) -> {
          Value body = file.body(resolver);
          Value list = requireNonNull(LinkRows.listOf(body));
          edits.put(resolver, body.with(list.without(row -> hashes.contains(row.hash()))));
        });
    return file.edited(edits);
  }

  /** Returns the merged file with its links back in their resolvers. */
  Snapshot extract(Snapshot file) {
    Map<Integer, Value> edits = new HashMap<>();
    Map<Integer, List<Value>> added = new HashMap<>();
    for (Field field : fields) {
      int holder = file.find(field.holder);
      Value body = holder == NONE ? null : edits.computeIfAbsent(holder, file::body);
      Value value = valueOf(body, field);
      if (body == null || value == null) {
        continue;
      }
      List<Value> items = new ArrayList<>(value.isList() ? value.children() : List.of(value));
      for (int i = 0; i < items.size(); i++) {
        Value row = rows.get(items.get(i).string());
        if (row != null) {
          String name = value.isList() ? Scalars.quote(field.name + "[" + i + "]") : field.name;
          row = row.with(requireNonNull(row.field("field")).withValue(name));
          row =
              row.with(
                  requireNonNull(row.field("holder")).withValue("{fileID: " + field.holder + "}"));
          int resolver = LinkRows.of(file, file.tree().parentId(holder), KeyedList.RESOLVER);
          added.computeIfAbsent(resolver, unused -> new ArrayList<>()).add(row);
          items.set(i, items.get(i).withValue("{fileID: 0}"));
        }
      }
      edits.put(holder, body.with(value.isList() ? value.withChildren(items) : items.get(0)));
    }
    added.forEach(
        (resolver, more) -> {
          Value body = file.body(resolver);
          Value list = requireNonNull(LinkRows.listOf(body));
          more.addAll(list.children());
          edits.put(resolver, body.with(list.withChildren(more)));
        });
    return file.edited(edits);
  }
}
