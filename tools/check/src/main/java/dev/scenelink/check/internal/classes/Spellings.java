package dev.scenelink.check.internal.classes;

import dev.scenelink.check.internal.classes.GameClasses.Field;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.TreeSet;

/**
 * The names under which Tiled's maps have each field. A member of a Tiled class gives every object
 * its default, so one under another name would hide what the designer set.
 */
public final class Spellings {
  private final IdentityHashMap<Field, Set<String>> names = new IdentityHashMap<>();

  public void add(Field field, String name) {
    names.computeIfAbsent(field, any -> new TreeSet<>()).add(name);
  }

  /** The field's own name, if no map has it. */
  public Set<String> of(Field field) {
    return names.getOrDefault(field, Set.of(field.name()));
  }
}
