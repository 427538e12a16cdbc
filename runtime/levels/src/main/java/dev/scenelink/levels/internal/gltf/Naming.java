package dev.scenelink.levels.internal.gltf;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Works out each object's id, and the names by which links may call it. Saves hold what is derived
 * from the ids, so these rules cannot change.
 *
 * <p>An object's <em>key</em> is its lasting ID, or else its name. The Blender add-on takes the
 * names that a file had before it as the lasting IDs, so taking it up changes no key. Blender
 * exports a collection once for each instance, beneath that instance, with the same keys. So a key
 * that repeats is qualified by the nearest ancestor whose key does not, as in {@code North/Door}.
 */
final class Naming {
  /** The custom properties that the add-on writes. */
  private static final String ID = "scenelink_id";

  private static final String INSTANCE = "scenelink_instance";
  static final String RETIRED = "scenelink_retired";

  /** How a lasting ID ends if it never was a name, so that no earlier save can speak of it. */
  static final Pattern MADE_UP = Pattern.compile("~[0-9a-f]{8}$");

  /** These keep the names of a deep tree from growing with the square of its size. */
  private static final int MOST_INSTANCES_AROUND = 8;

  private static final int LONGEST_PATH = 1000;

  private final Named[] byIndex;
  private final List<Named> objects = new ArrayList<>();
  private final Set<String> labelPaths = new HashSet<>();

  /** The {@code retired} are names that were the lasting IDs of objects since deleted. */
  Naming(Scene scene, Set<String> retired) {
    byIndex = new Named[scene.nodes.size()];
    Map<@Nullable Named, List<Named>> groups = new LinkedHashMap<>();
    for (Node node : scene.shown) {
      Named named = new Named(node, node.parent == null ? null : byIndex[node.parent.index]);
      byIndex[node.index] = named;
      if (node.isObject()) {
        objects.add(named);
        groups.computeIfAbsent(named.newInstance, none -> new ArrayList<>()).add(named);
      }
    }
    Set<String> taken = claimIds();
    for (Named object : objects) {
      boolean isOthers =
          taken.contains(object.inInstance(object.label))
              || (object.instance == null && retired.contains(object.label));
      if (isOthers && object.hasId) {
        object.label = object.key;
      }
    }
    groups.forEach(this::qualify);
    objects.forEach(object -> labelPaths.add(object.labelPath));
  }

  static String keyOf(Node node) {
    Object id = node.extra(ID);
    String key = id instanceof String ? Content.key((String) id) : "";
    return key.isEmpty() ? Content.key(node.name) : key;
  }

  /** Refuses a lasting ID that objects of different names have, unless in different instances. */
  private Set<String> claimIds() {
    Map<String, Named> owners = new HashMap<>();
    for (Named object : objects) {
      Named first = object.hasId ? owners.putIfAbsent(object.inInstance(object.key), object) : null;
      if (first != null && !first.node.name.equals(object.node.name)) {
        throw object.node.json.error(
            "The objects \""
                + first.node.name
                + "\" and \""
                + object.node.name
                + "\" both have the lasting ID \""
                + object.key
                + "\", as after one was copied without the SceneLink add-on. Open the .blend file"
                + " with the add-on, and export it again.");
      }
    }
    return owners.keySet();
  }

  /** Gives their paths to some objects beneath a scope. Parents come before their children. */
  private void qualify(@Nullable Named scope, List<Named> members) {
    Map<String, Integer> counts = new HashMap<>();
    members.forEach(member -> counts.merge(member.key, 1, Integer::sum));
    Map<Named, Named> anchors = new HashMap<>();
    Map<Named, List<Named>> repeated = new LinkedHashMap<>();
    for (Named member : members) {
      member.placeIn(scope);
      Named anchor = anchors.get(member.parent);
      boolean repeats = counts.getOrDefault(member.key, 0) > 1;
      if (!repeats && member.canQualify()) {
        anchors.put(member, member);
      } else if (anchor != null) {
        anchors.put(member, anchor);
        if (repeats && !member.key.isEmpty()) {
          repeated.computeIfAbsent(anchor, first -> new ArrayList<>()).add(member);
        }
      }
    }
    repeated.forEach(this::qualify);
  }

  /** Sets the id and the other names of a node's item. */
  void name(Node node, Item item) {
    Named object = byIndex[node.index];
    Set<String> names = new LinkedHashSet<>();
    Collections.addAll(names, object.key, object.label);
    for (Named around : instancesFrom(object.parent)) {
      if (!object.key.isEmpty()) {
        names.add(around.path + "/" + object.key);
        names.add(around.labelPath + "/" + object.label);
      }
    }
    names.removeIf(labelPaths::contains); // An object's whole path is no short form of another's.
    names.add(object.labelPath);
    if (object.instance != null) {
      names.add(object.picked);
    }
    item.id = object.path;
    item.hasLastingId = object.isLasting;
    item.linkNames = new ArrayList<>(names);
  }

  /** Whether links cannot call a node by its name, since that is or was another's lasting ID. */
  boolean hasLostName(Node node) {
    return !byIndex[node.index].label.equals(Content.key(node.name));
  }

  /** What a holder means by a name in its own file: its own instance's object, if it has one. */
  String nearest(Node holder, String name, Predicate<String> exists) {
    for (Named around : instancesFrom(byIndex[holder.index])) {
      for (String path : new String[] {around.path + "/" + name, around.labelPath + "/" + name}) {
        if (exists.test(path)) {
          return path;
        }
      }
    }
    return name;
  }

  private static List<Named> instancesFrom(@Nullable Named start) {
    List<Named> found = new ArrayList<>();
    Named next = start == null || start.mayBeInstance ? start : start.around;
    for (int i = 0; next != null && i < MOST_INSTANCES_AROUND; i++, next = next.around) {
      if (next.canQualify()) {
        found.add(next);
      }
    }
    return found;
  }

  /**
   * The IDs that release 1.1.0 gave to nodes with no name of their own, by the nodes' indices. It
   * counted bones and the nodes of other scenes too.
   */
  static Map<Integer, LinkId> countedIds(Scene scene, String level) {
    Map<String, List<Node>> byKey = new HashMap<>();
    for (Node node : scene.nodes) {
      if (node.transform != null) {
        byKey.computeIfAbsent(keyOf(node), key -> new ArrayList<>(1)).add(node);
      }
    }
    Map<Integer, LinkId> ids = new HashMap<>();
    byKey.forEach(
        (key, nodes) -> {
          for (int i = 0; i < nodes.size() && (nodes.size() > 1 || key.isEmpty()); i++) {
            ids.put(nodes.get(i).index, LinkId.derive(level, key + '\n' + (i + 1)));
          }
        });
    return ids;
  }

  private static final class Named {
    final Node node;
    final String key;
    final boolean hasId;
    final boolean isInstance;

    /** Without the add-on, nothing in the file tells an instance from another empty. */
    final boolean mayBeInstance;

    /** The nearest ancestor that is no bone. */
    final @Nullable Named parent;

    /** The nearest ancestors that may be an instance, that are one, and that are a new one. */
    final @Nullable Named around;

    final @Nullable Named instance;

    /** Its objects are always qualified, so that a second instance does not change their ids. */
    final @Nullable Named newInstance;

    /** What the add-on writes in a link: the keys of the instances around it, and its own. */
    final String picked;

    /** The name, or the key where the name is not this object's to use. */
    String label;

    /** Whether its path is made of lasting IDs alone. */
    boolean isLasting;

    String path = "";
    String labelPath = "";

    Named(Node node, @Nullable Named above) {
      this.node = node;
      this.key = keyOf(node);
      this.label = Content.key(node.name);
      this.hasId = node.extra(ID) instanceof String && !key.isEmpty();
      this.isInstance = node.extra(INSTANCE) != null;
      this.mayBeInstance = isInstance || (!hasId && node.json.get("mesh") == null);
      Named up = above != null && above.node.isBone ? above.parent : above;
      this.parent = up;
      this.around = up == null || up.mayBeInstance ? up : up.around;
      this.instance = up == null || up.isInstance ? up : up.instance;
      this.newInstance =
          up == null || (up.isInstance && MADE_UP.matcher(up.key).find()) ? up : up.newInstance;
      this.picked =
          instance == null || key.isEmpty() || instance.picked.length() > LONGEST_PATH
              ? key
              : instance.picked + "/" + key;
    }

    String inInstance(String text) {
      return (instance == null ? -1 : instance.node.index) + "/" + text;
    }

    boolean canQualify() {
      return !path.isEmpty() && path.length() + labelPath.length() <= 2 * LONGEST_PATH;
    }

    void placeIn(@Nullable Named scope) {
      boolean alone = scope == null || key.isEmpty() || !scope.canQualify();
      isLasting = hasId && (alone || requireNonNull(scope).isLasting);
      path = alone ? key : requireNonNull(scope).path + "/" + key;
      labelPath = alone ? label : requireNonNull(scope).labelPath + "/" + label;
    }
  }
}
