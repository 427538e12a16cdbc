package dev.scenelink.runtime.internal.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The locators, or the resolvers, that were made by hand. No engine can say who is in them. */
public final class HandMadeTables<T extends Table> {
  /** Up to so many tables are asked one by one, which needs no memory. */
  private static final int FEW = 8;

  private final Set<T> tables = new LinkedHashSet<>();

  /** Built by the first question beside many tables. */
  private @Nullable IdentityHashMap<Object, List<T>> byObject;

  public boolean isEmpty() {
    return tables.isEmpty();
  }

  public Collection<T> all() {
    return tables;
  }

  /** The tables that know an object. */
  public List<T> of(Object object) {
    if (tables.isEmpty()) {
      return Collections.emptyList();
    }
    List<T> found = new ArrayList<>(1);
    for (T table : candidates(object)) {
      if (tables.contains(table) && table.knows(object)) {
        found.add(table);
      }
    }
    return Collections.unmodifiableList(found);
  }

  /** Lets go of an object that has been destroyed. */
  public void forget(Object object) {
    if (byObject != null) {
      byObject.remove(object);
    }
  }

  void add(T table) {
    tables.add(table);
    if (byObject != null) {
      enter(table, byObject);
    }
  }

  void remove(T table) {
    tables.remove(table);
    if (tables.isEmpty()) {
      byObject = null;
    } else if (byObject != null) {
      for (Object object : table.objects()) {
        List<T> known = byObject.get(object);
        if (known != null && known.remove(table) && known.isEmpty()) {
          byObject.remove(object);
        }
      }
    }
  }

  private Collection<T> candidates(Object object) {
    if (byObject == null) {
      if (tables.size() <= FEW) {
        return tables;
      }
      byObject = new IdentityHashMap<>();
      for (T table : tables) {
        enter(table, byObject);
      }
    }
    List<T> known = byObject.get(object);
    return known != null ? known : Collections.<T>emptyList();
  }

  private void enter(T table, IdentityHashMap<Object, List<T>> index) {
    for (Object object : table.objects()) {
      List<T> known = index.get(object);
      if (known == null) {
        known = new ArrayList<>(1);
        index.put(object, known);
      }
      known.add(table);
    }
  }
}
