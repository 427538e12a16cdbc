package dev.scenelink.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What links should do, written for plainness: after each change it looks at every link and every
 * object. It never sees the runtime, and uses the real things only as names for values.
 */
final class NaiveModel {
  /** A saved ID, and the instance that it lives in. */
  record Id(int number, SceneInstance instance) {}

  /** A field or a slot. */
  static final class Cell {
    Thing value;
    Id wanted;
    String wantedScene;
    Thing resolved;

    boolean stands() {
      return wanted != null && value == resolved;
    }
  }

  /** An object. Its first cell is {@code link}, and the rest are the slots of {@code list}. */
  static final class Node {
    Id id;

    /** Whether a file or another room has its ID. */
    boolean known;

    String scene;

    final List<Cell> cells = new ArrayList<>(List.of(new Cell()));
  }

  private record SavedCell(String ordinary, Integer id, String scene) {}

  private record SavedNode(Integer id, List<SavedCell> cells) {}

  final Map<Thing, Node> nodes = new LinkedHashMap<>();
  final Map<Room, SceneInstance> instances = new LinkedHashMap<>();
  private final Map<String, List<SavedNode>> disk = new HashMap<>();
  private int lastId;

  void spawn(Thing thing) {
    nodes.put(thing, new Node());
  }

  void copy(Thing original, Thing copy) {
    spawn(copy);
    nodes.get(copy).cells.clear();
    for (Cell cell : nodes.get(original).cells) {
      Cell twin = new Cell();
      twin.value = cell.value == original ? copy : cell.value;
      if (cell.value != original && cell.stands()) {
        twin.wanted = cell.wanted;
        twin.wantedScene = cell.wantedScene;
        twin.resolved = cell.resolved;
      }
      nodes.get(copy).cells.add(twin);
    }
  }

  /** A link to something that only its own room knew ends with it. Any other is broken. */
  void destroy(Thing thing) {
    Node dead = nodes.remove(thing);
    for (Node node : nodes.values()) {
      for (Cell cell : node.cells) {
        if (cell.value == thing) {
          cell.value = null;
          cell.resolved = null;
          cell.wanted = dead.known ? dead.id : null;
          cell.wantedScene = dead.scene;
        }
      }
    }
    adopt(nodes.keySet());
    settle();
  }

  /** Makes links of the values that have been assigned. */
  void adopt(Collection<Thing> holders) {
    for (Thing holder : holders) {
      for (Cell cell : nodes.get(holder).cells) {
        if (!cell.stands()) {
          link(holder, cell, cell.value);
        }
      }
    }
  }

  void remove(Collection<Thing> things) {
    things.forEach(nodes::remove);
    settle();
  }

  void load(Room room, SceneInstance instance) {
    instances.put(room, instance);
    for (int i = 0; i < room.things.size(); i++) {
      SavedNode saved = disk.get(room.id).get(i);
      Node node = new Node();
      node.id = saved.id() == null ? null : new Id(saved.id(), instance);
      node.known = node.id != null;
      node.scene = room.id;
      node.cells.clear();
      for (SavedCell from : saved.cells()) {
        Cell cell = new Cell();
        cell.value = from.ordinary() == null ? null : room.get(from.ordinary());
        if (from.id() != null) {
          cell.wanted = new Id(from.id(), within(instance, from.scene()));
          cell.wantedScene = from.scene();
        }
        node.cells.add(cell);
      }
      nodes.put(room.things.get(i), node);
    }
    settle();
    adopt(room.things);
  }

  void link(Thing holder, Cell cell, Thing target) {
    cell.value = target;
    cell.wanted = null;
    if (target != null) {
      Node node = nodes.get(target);
      node.known |= target.room != holder.room;
      node.scene = target.room.id;
      node.id = node.id != null ? node.id : new Id(++lastId, instances.get(target.room));
      cell.wanted = node.id;
      cell.wantedScene = target.room.id;
      cell.resolved = target;
    }
  }

  /** Whether every reference of a room could be named in its file. */
  boolean canSave(Room room) {
    for (Thing thing : room.things) {
      for (Cell cell : nodes.get(thing).cells) {
        Room home = cell.value == null ? null : cell.value.room;
        boolean nameable =
            cell.stands()
                ? within(instances.get(room), cell.wantedScene) == cell.wanted.instance()
                : home == null
                    || (instances.containsKey(home)
                        && within(instances.get(room), home.id) == instances.get(home));
        if (!nameable) {
          return false;
        }
      }
    }
    return true;
  }

  void save(List<Room> rooms) {
    rooms.forEach(room -> adopt(room.things));
    for (Room room : rooms) {
      disk.put(room.id, room.things.stream().map(thing -> saved(room, nodes.get(thing))).toList());
    }
  }

  private static SavedNode saved(Room room, Node node) {
    List<SavedCell> cells = new ArrayList<>();
    for (Cell cell : node.cells) {
      boolean ordinary = cell.value != null && cell.value.room == room;
      cells.add(
          new SavedCell(
              ordinary ? cell.value.name : null,
              cell.wanted == null || ordinary ? null : cell.wanted.number(),
              cell.wantedScene));
    }
    return new SavedNode(node.known ? node.id.number() : null, cells);
  }

  private static SceneInstance within(SceneInstance instance, String scene) {
    return instance != null && instance.contains(scene) ? instance : null;
  }

  private void settle() {
    for (Node node : nodes.values()) {
      for (Cell cell : node.cells) {
        Thing target = cell.wanted == null ? null : find(cell.wanted);
        if (cell.wanted != null && target != cell.resolved) {
          if (cell.stands()) {
            cell.value = target;
            cell.resolved = target;
          } else {
            cell.wanted = null;
          }
        }
      }
    }
  }

  private Thing find(Id id) {
    return nodes.keySet().stream().filter(t -> id.equals(nodes.get(t).id)).findAny().orElse(null);
  }
}
