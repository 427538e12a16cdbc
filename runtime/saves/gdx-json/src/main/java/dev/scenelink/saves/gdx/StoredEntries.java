package dev.scenelink.saves.gdx;

import com.badlogic.gdx.utils.JsonValue;
import dev.scenelink.runtime.SaveGameLinks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The entries among an object's members. They are out of the tree until this is closed, so whoever
 * reads the object finds just what its own serializer wrote.
 */
final class StoredEntries implements AutoCloseable {
  /** The member that holds what a serializer wrote, if that was no object. */
  static final String WRAPPED = SaveGameLinks.MARK + "Value";

  private final JsonValue object;
  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
  private final List<JsonValue> all;
  private final boolean isHolder;
  private final boolean tookAny;

  /**
   * Takes the entries that have these keys, of which the mark's is one.
   *
   * @param outer those of the value that is being read, which may have a holder's fields as its own
   */
  @SuppressWarnings("ReferenceEquality")
  StoredEntries(JsonValue object, Set<String> keys, @Nullable StoredEntries outer) {
    this.object = object;
    JsonValue mark = object.get(SaveGameLinks.MARK);
    isHolder = keys.size() > 1;
    // Any map may have such a key.
    boolean isMarked =
        mark != null
            && (isHolder || (mark.isString() && mark.asString().matches("(?s)v\\d+ .*#.*")));
    // A holder always has a mark, so a single one is the holder's.
    if (isHolder
        && mark == null
        && outer != null
        && outer.object == object
        && !outer.isHolder
        && !outer.values.isEmpty()) {
      values.put(SaveGameLinks.MARK, outer.values.remove(SaveGameLinks.MARK));
      isMarked = true;
    }
    all = isMarked || isHolder ? childrenOf(object) : Collections.emptyList();
    List<JsonValue> ordinary = new ArrayList<>();
    for (JsonValue child : all) {
      // A serializer that writes an emptied link field repeats its key.
      if (keys.contains(child.name)
          && !values.containsKey(child.name)
          && (isMarked || SaveGameLinks.hasAddress(plain(child)))) {
        values.put(child.name, plain(child));
      } else {
        ordinary.add(child);
      }
    }
    tookAny = !values.isEmpty();
    setChildren(ordinary);
  }

  Map<String, @Nullable Object> values() {
    return values;
  }

  @Nullable JsonValue wrapped() {
    return values.containsKey(SaveGameLinks.MARK) ? object.get(WRAPPED) : null;
  }

  @Override
  public void close() {
    setChildren(all);
  }

  /** A member's value as an entry has it. What no entry could be stays a {@code JsonValue}. */
  static @Nullable Object plain(JsonValue value) {
    if (value.isArray()) {
      List<@Nullable Object> items = new ArrayList<>();
      childrenOf(value).forEach(child -> items.add(plain(child)));
      return items;
    }
    return value.isValue() ? value.asString() : value;
  }

  private static List<JsonValue> childrenOf(JsonValue parent) {
    List<JsonValue> children = new ArrayList<>();
    for (JsonValue child = parent.child; child != null; child = child.next) {
      children.add(child);
    }
    return children;
  }

  private void setChildren(List<JsonValue> children) {
    if (!tookAny) {
      return;
    }
    for (int i = 0; i < children.size(); i++) {
      children.get(i).prev = i > 0 ? children.get(i - 1) : null;
      children.get(i).next = i + 1 < children.size() ? children.get(i + 1) : null;
    }
    object.child = children.isEmpty() ? null : children.get(0);
    object.size = children.size();
  }
}
