package dev.scenelink.check.internal;

import dev.scenelink.canonicalizer.Change;
import dev.scenelink.canonicalizer.Change.Kind;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Outline.Item;
import dev.scenelink.scenes.internal.survey.Outline.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compares the objects and links of two versions of a file's scenes. */
public final class OutlineChanges {
  private final List<Change> changes = new ArrayList<>();
  private final Version old;
  private final Version now;

  /** The scenes of one version by their ids, and the objects of each by their keys. */
  private static final class Version {
    final Map<String, Outline> scenes;
    final Map<String, Map<String, Item>> items = new HashMap<>();

    Version(List<Outline> outlines) {
      scenes = byKey(outlines, scene -> scene.id);
      scenes.forEach((id, scene) -> items.put(id, byKey(scene.items, Item::key)));
    }

    Map<String, Item> itemsOf(Outline scene) {
      return items.getOrDefault(scene.id, Map.of());
    }

    /** What a link leads to, by name if that is in this file. */
    String show(Outline from, Link link) {
      Outline scene = link.scene().isEmpty() ? from : scenes.get(link.scene());
      Item target = scene == null ? null : itemsOf(scene).get(link.target());
      if (link.target().isEmpty()) {
        return "link to " + (scene == null ? link.scene() : scene.name);
      }
      return "link to "
          + (target == null ? link.target() : nameOf(target))
          + (scene == from ? "" : " in " + (scene == null ? link.scene() : scene.name));
    }
  }

  private OutlineChanges(List<Outline> old, List<Outline> now) {
    this.old = new Version(old);
    this.now = new Version(now);
  }

  public static List<Change> between(List<Outline> old, List<Outline> now) {
    OutlineChanges found = new OutlineChanges(old, now);
    if (old.size() == 1 && now.size() == 1 && old.get(0).format != Outline.Format.LDTK) {
      // Such a scene may be named after its file, and two versions have two names.
      found.compare("", old.get(0), now.get(0));
    } else {
      found.compareScenes();
    }
    return List.copyOf(found.changes);
  }

  private void compareScenes() {
    for (Outline scene : now.scenes.values()) {
      Outline before = old.scenes.get(scene.id);
      if (before == null) {
        add(Kind.ADDED, scene.name, "", "", "");
      } else {
        if (!before.name.equals(scene.name)) {
          add(Kind.RENAMED, scene.name, "", before.name, scene.name);
        }
        compare(scene.name + "/", before, scene);
      }
    }
    old.scenes.values().stream()
        .filter(scene -> !now.scenes.containsKey(scene.id))
        .forEach(scene -> add(Kind.REMOVED, scene.name, "", "", ""));
  }

  private void compare(String prefix, Outline before, Outline after) {
    Map<String, Item> oldItems = old.itemsOf(before);
    Map<String, Item> newItems = now.itemsOf(after);
    newItems.forEach((key, item) -> compare(prefix + nameOf(item), oldItems.get(key), item));
    oldItems.forEach(
        (key, item) -> {
          if (!newItems.containsKey(key)) {
            add(Kind.REMOVED, prefix + nameOf(item), "", "", "");
          }
        });

    Map<String, Link> oldLinks =
        byKey(before.links, link -> link.holder().key() + "\n" + link.field());
    Map<String, Link> newLinks =
        byKey(after.links, link -> link.holder().key() + "\n" + link.field());
    newLinks.forEach(
        (key, link) -> {
          Link was = oldLinks.get(key);
          String holder = prefix + nameOf(link.holder());
          if (was == null) {
            add(Kind.ADDED, holder, link.field(), "", now.show(after, link));
          } else if (!addressOf(before, was).equals(addressOf(after, link))) {
            add(Kind.CHANGED, holder, link.field(), old.show(before, was), now.show(after, link));
          }
        });
    oldLinks.forEach(
        (key, link) -> {
          String holder = link.holder().key(); // A layer is not among the items.
          if (!newLinks.containsKey(key)
              && (newItems.containsKey(holder) || !oldItems.containsKey(holder))) {
            add(
                Kind.REMOVED,
                prefix + nameOf(link.holder()),
                link.field(),
                old.show(before, link),
                "");
          }
        });
  }

  private static List<String> addressOf(Outline from, Link link) {
    return List.of(link.scene().equals(from.id) ? "" : link.scene(), link.target());
  }

  private void compare(String object, @Nullable Item before, Item after) {
    if (before == null) {
      add(Kind.ADDED, object, "", "", after.type().equals(after.name()) ? "" : after.type());
    } else if (!after.key().isEmpty()) {
      if (!before.name().equals(after.name())) {
        add(Kind.RENAMED, object, "", before.name(), after.name());
      }
      compare(object, "type", before.type(), after.type());
      compare(object, "link ID", before.ids().toString(), after.ids().toString());
      Outline.Box from = before.box();
      Outline.Box to = after.box();
      if (from != null && to != null) {
        compare(object, "position", pair(from.x(), from.y()), pair(to.x(), to.y()));
        compare(object, "size", pair(from.width(), from.height()), pair(to.width(), to.height()));
      }
    }
  }

  private void compare(String object, String field, String before, String after) {
    if (!before.equals(after)) {
      add(Kind.CHANGED, object, field, before, after);
    }
  }

  private static String pair(double first, double second) {
    return "(" + number(first) + ", " + number(second) + ")";
  }

  /** The editors' numbers have been read as floats. */
  private static String number(double value) {
    return value == (long) value ? Long.toString((long) value) : Float.toString((float) value);
  }

  /** An LDtk id is long, and its start tells it from the others. */
  private static String nameOf(Item item) {
    String id = item.editorId().substring(0, Math.min(8, item.editorId().length()));
    return id.isEmpty() || item.name().equals("#" + id) ? item.name() : item.name() + " #" + id;
  }

  private static <T> Map<String, T> byKey(List<T> values, Function<T, String> keyOf) {
    Map<String, T> map = new LinkedHashMap<>();
    Map<String, Integer> seen = new HashMap<>();
    for (T value : values) {
      String key = keyOf.apply(value);
      int count = seen.merge(key, 1, Integer::sum);
      map.put(count == 1 ? key : key + "\n" + count, value);
    }
    return map;
  }

  private void add(Kind kind, String object, String field, String before, String after) {
    changes.add(new Change(kind, object, "", field, before, after));
  }
}
