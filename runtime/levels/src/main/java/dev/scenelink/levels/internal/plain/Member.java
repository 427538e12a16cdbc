package dev.scenelink.levels.internal.plain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object or a part in a level. A level's members form a ring, in the order of their joining. */
final class Member {
  final Object object;
  final String name;
  @Nullable Member whole;
  List<Object> parts = Collections.emptyList();
  PlainLevel level;
  Member previous = this;
  Member next = this;

  Member(Object object, String name, PlainLevel level) {
    this.object = object;
    this.name = name;
    this.level = level;
  }

  List<Object> withParts() {
    List<Object> all = new ArrayList<>(parts.size() + 1);
    all.add(object);
    all.addAll(parts);
    return all;
  }

  void insertBefore(Member other) {
    previous = other.previous;
    next = other;
    previous.next = this;
    other.previous = this;
  }

  void leaveRing() {
    previous.next = next;
    next.previous = previous;
  }
}
