package dev.scenelink.canonicalizer.internal.merge;

import static dev.scenelink.canonicalizer.internal.text.ScannedDocuments.NONE;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.objects.KeyedList;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the documents that both sides of a {@code .scene} file have changed as a save would, so
 * that the next save has nothing to add to the merge.
 */
final class SceneLayout {
  private static final List<String> TRANSFORM_FIELDS =
      List.of(
          "m_GameObject",
          "m_LocalPosition",
          "m_LocalRotation",
          "m_LocalScale",
          "m_Children",
          "m_Father");
  private static final List<String> ROOTS_FIELDS =
      List.of("m_Format", "m_SceneId", "m_Roots", "m_Moved");

  private SceneLayout() {}

  static Snapshot tidy(Snapshot file, List<Branch> sides) {
    Map<Integer, Value> edits = new HashMap<>();
    for (int d = 0; d < file.count; d++) {
      if (!isFrom(sides.get(0).file, file, d) && !isFrom(sides.get(1).file, file, d)) {
        Value body = file.body(d);
        Value tidy = tidy(file, d, body);
        if (tidy != body) {
          edits.put(d, tidy);
        }
      }
    }
    return file.edited(edits);
  }

  private static boolean isFrom(Snapshot side, Snapshot file, int document) {
    int there = side.find(file.id(document));
    return there != NONE && file.sameBytes(document, side, there);
  }

  private static Value tidy(Snapshot file, int document, Value body) {
    if (file.documents.isTransform(document)) {
      Value rest =
          body.without(
              field -> isEmptyList(field) || (field.hasKey("m_Father") && field.reference() == 0));
      return sorted(rest, Comparator.comparingInt(field -> TRANSFORM_FIELDS.indexOf(field.key())));
    }
    if (file.documents.classId[document] == ScannedDocuments.SCENE_ROOTS) {
      Value rest =
          sorted(
              body.without(SceneLayout::isEmptyList),
              Comparator.comparingInt(field -> ROOTS_FIELDS.indexOf(field.key())));
      return withSorted(rest, rest.field("m_Moved"), Comparator.comparing(Value::oneLine));
    }
    if (file.documents.isGameObject(document)) {
      return withSorted(
          body, body.field("m_Component"), Comparator.comparing(item -> linkScript(file, item)));
    }
    if (KeyedList.linkScript(file, document) == null) {
      return body;
    }
    LongIntMap places = new LongIntMap(4);
    int owner = file.tree().parent(document);
    places.put(owner == file.count ? 0 : file.tree().parentId(owner), 0);
    for (int i = 0; i < file.tree().childCount(owner); i++) {
      places.put(file.id(file.tree().child(owner, i)), i + 1);
    }
    Comparator<Value> byPart =
        Comparator.comparingInt(
            row -> places.get(row.reference("holder") | row.reference("object")));
    return withSorted(
        body,
        LinkRows.listOf(body),
        byPart.thenComparing(row -> row.string("field")).thenComparing(row -> row.string("id")));
  }

  /** Returns what sorts an object's own components first, then its locator, then its resolver. */
  private static String linkScript(Snapshot file, Value item) {
    int component = file.find(KeyedList.member(item));
    return component == NONE
        ? ""
        : Objects.requireNonNullElse(KeyedList.linkScript(file, component), "");
  }

  private static boolean isEmptyList(Value field) {
    return field.isList() && field.children().isEmpty();
  }

  private static Value withSorted(Value body, @Nullable Value list, Comparator<Value> order) {
    Value sorted = list == null ? null : sorted(list, order);
    return sorted == null || sorted == list ? body : body.with(sorted);
  }

  private static Value sorted(Value collection, Comparator<Value> order) {
    List<Value> entries = collection.children().stream().sorted(order).toList();
    return entries.equals(collection.children()) ? collection : collection.withChildren(entries);
  }
}
