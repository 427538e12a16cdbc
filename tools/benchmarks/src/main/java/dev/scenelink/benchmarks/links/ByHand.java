package dev.scenelink.benchmarks.links;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The baseline: a map from GUID to target, another to the holders that want it, and cached
 * reflective fields. Like SceneLink, it refuses a duplicate ID, clears fields on unload, and leaves
 * alone a value that game code has assigned.
 */
final class ByHand implements Contender {
  private record Link(Object holder, Field field, String guid) {}

  private final Map<String, Object> targets = new HashMap<>();
  private final Map<String, List<Link>> wanting = new HashMap<>();
  private final Map<Class<?>, Map<String, Field>> fields = new HashMap<>();
  private final ScenePair scenes;
  private Link[] links = {};

  ByHand(ScenePair scenes) {
    this.scenes = scenes;
  }

  @Override
  public void loadHolders() throws ReflectiveOperationException {
    links = new Link[scenes.holders.length];
    for (int i = 0; i < links.length; i++) {
      Object holder = scenes.holders[i];
      Link link =
          new Link(holder, field(holder.getClass(), ScenePair.FIELD), scenes.wantedGuids[i]);
      links[i] = link;
      wanting.computeIfAbsent(link.guid, guid -> new ArrayList<>(1)).add(link);
      link.field.set(holder, targets.get(link.guid));
    }
  }

  @Override
  public void loadTargets() throws ReflectiveOperationException {
    for (int i = 0; i < scenes.targets.length; i++) {
      if (targets.putIfAbsent(scenes.guids[i], scenes.targets[i]) != null) {
        throw new IllegalStateException("Two objects have the ID " + scenes.guids[i]);
      }
      replace(scenes.guids[i], null, scenes.targets[i]);
    }
  }

  @Override
  public void unloadTargets() throws ReflectiveOperationException {
    for (String guid : scenes.guids) {
      replace(guid, targets.remove(guid), null);
    }
  }

  @Override
  public void unloadHolders() throws ReflectiveOperationException {
    for (Link link : links) {
      List<Link> others = requireNonNull(wanting.remove(link.guid));
      if (others.size() > 1) {
        others.remove(link);
        wanting.put(link.guid, others);
      }
      replace(link, targets.get(link.guid), null);
    }
    links = new Link[0];
  }

  private void replace(String guid, @Nullable Object from, @Nullable Object to)
      throws IllegalAccessException {
    List<Link> found = wanting.get(guid);
    for (int i = 0; found != null && i < found.size(); i++) {
      replace(found.get(i), from, to);
    }
  }

  private static void replace(Link link, @Nullable Object from, @Nullable Object to)
      throws IllegalAccessException {
    if (from != to && link.field.get(link.holder) == from) {
      link.field.set(link.holder, to);
    }
  }

  private Field field(Class<?> type, String name) throws NoSuchFieldException {
    Map<String, Field> byName = fields.computeIfAbsent(type, key -> new HashMap<>());
    Field field = byName.get(name);
    if (field == null) {
      field = type.getDeclaredField(name);
      field.setAccessible(true);
      byName.put(name, field);
    }
    return field;
  }
}
