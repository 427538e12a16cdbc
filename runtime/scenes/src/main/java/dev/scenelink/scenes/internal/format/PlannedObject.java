package dev.scenelink.scenes.internal.format;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.internal.graph.FileIds;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.yaml.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** One object as a save finds it, and the file IDs that the save gives its documents. */
final class PlannedObject {
  /** The most levels that a saved scene may have, which is the canonicalizer's limit. */
  static final int MAX_DEPTH = 1024;

  /** One of an object's documents, by its slot in {@link FileIds}. */
  record Part(PlannedObject owner, int slot) {
    long id() {
      return owner.ids[slot];
    }

    void setId(long id) {
      owner.ids[slot] = id;
    }

    /** What the document is about, which stays the same object while IDs and slots change. */
    Object subject() {
      return switch (slot) {
        case FileIds.OBJECT -> owner.object;
        case FileIds.TRANSFORM -> owner.object.transform();
        case FileIds.LOCATOR -> LinkComponents.LOCATOR;
        case FileIds.RESOLVER -> LinkComponents.RESOLVER;
        default -> owner.components.get(slot - FileIds.COMPONENTS);
      };
    }

    boolean holdsRecords() {
      return slot == FileIds.LOCATOR || slot == FileIds.RESOLVER;
    }
  }

  final GameObject object;
  final @Nullable PlannedObject parent;
  final int siblingIndex;
  final List<Object> components;
  final List<PlannedObject> children = new ArrayList<>();
  final FileIds stored;
  final long[] ids;

  /** The records of the object, its transform and its components, in that order. */
  final List<LinkRecord> records;

  /** The documents after the object's own, in the order of its {@code m_Component} list. */
  final List<Part> listed;

  private final int depth;

  private PlannedObject(
      GameObject object,
      @Nullable PlannedObject parent,
      int siblingIndex,
      List<LinkRecord> records) {
    this.object = object;
    this.parent = parent;
    this.siblingIndex = siblingIndex;
    this.depth = parent == null ? 1 : parent.depth + 1;
    this.components = object.components();
    this.stored = GraphAccess.get().fileIdsOf(object);
    this.ids = stored.keptIn(GraphAccess.get().historyOf(object.scene()), components.size());
    this.records = records.size() < 2 ? records : inOrderOfParts(records);
    this.listed = new ArrayList<>(components.size() + 1);
    listed.add(new Part(this, FileIds.TRANSFORM));
    for (int i = 0; i < components.size(); i++) {
      listed.add(new Part(this, FileIds.COMPONENTS + i));
    }
    if (!records.isEmpty() && records.stream().anyMatch(record -> record.id() != null)) {
      listed.add(new Part(this, FileIds.LOCATOR));
    }
    if (!records.isEmpty() && records.stream().anyMatch(record -> !record.links().isEmpty())) {
      listed.add(new Part(this, FileIds.RESOLVER));
    }
  }

  /** All the objects of a scene, each after its parent and its earlier siblings. */
  static List<PlannedObject> allOf(Scene scene, List<LinkRecord> unsorted) {
    Map<GameObject, List<LinkRecord>> records = new HashMap<>();
    for (LinkRecord record : unsorted) {
      records
          .computeIfAbsent(scene.ownerOf(record.object()), owner -> new ArrayList<>(1))
          .add(record);
    }
    List<PlannedObject> all = new ArrayList<>();
    for (GameObject root : scene.roots()) {
      all.add(new PlannedObject(root, null, all.size(), records.getOrDefault(root, List.of())));
    }
    for (int i = 0; i < all.size(); i++) {
      PlannedObject parent = all.get(i);
      if (parent.depth > MAX_DEPTH) {
        throw new LinkException(
            "The %s cannot be saved: its objects are nested more than 1,024 levels deep at %s. Flatten them."
                .formatted(scene, Refusal.excerpt(parent.object.name())));
      }
      for (GameObject child : parent.object.children()) {
        PlannedObject planned =
            new PlannedObject(
                child, parent, parent.children.size(), records.getOrDefault(child, List.of()));
        parent.children.add(planned);
        all.add(planned);
      }
    }
    return all;
  }

  Part own() {
    return new Part(this, FileIds.OBJECT);
  }

  Part transform() {
    return listed.get(0);
  }

  /** Gives everything that a field can refer to, with the slot of its document. */
  void forEachTarget(ObjIntConsumer<Object> action) {
    action.accept(object, FileIds.OBJECT);
    Object entity = GraphAccess.get().entityOf(object);
    if (entity != null) {
      action.accept(entity, FileIds.OBJECT);
    }
    action.accept(object.transform(), FileIds.TRANSFORM);
    for (int i = 0; i < components.size(); i++) {
      action.accept(components.get(i), FileIds.COMPONENTS + i);
    }
  }

  private List<LinkRecord> inOrderOfParts(List<LinkRecord> unordered) {
    IdentityHashMap<Object, Integer> slots = new IdentityHashMap<>();
    forEachTarget(slots::put);
    return unordered.stream()
        .sorted(Comparator.comparing(record -> slots.get(record.object())))
        .toList();
  }
}
