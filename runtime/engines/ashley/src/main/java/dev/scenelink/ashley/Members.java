package dev.scenelink.ashley;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The members of one scene in order, as a list that may change while a load is walking it. */
final class Members {
  private @Nullable SceneEntity first;
  private @Nullable SceneEntity last;

  /** The first member that {@link #nextUnwalked} has not given yet. */
  private @Nullable SceneEntity unwalked;

  @Nullable SceneEntity first() {
    return first;
  }

  @Nullable SceneEntity last() {
    return last;
  }

  boolean isWalked() {
    return unwalked == null;
  }

  /** Gives each member once, those that are added meanwhile too. */
  @Nullable SceneEntity nextUnwalked() {
    SceneEntity member = unwalked;
    unwalked = member == null ? null : member.next;
    return member;
  }

  void add(SceneEntity member) {
    member.previous = last;
    if (last == null) {
      first = member;
    } else {
      last.next = member;
    }
    last = member;
    if (unwalked == null) {
      unwalked = member;
    }
  }

  void remove(SceneEntity member) {
    if (unwalked == member) {
      unwalked = member.next;
    }
    if (member.previous == null) {
      first = member.next;
    } else {
      member.previous.next = member.next;
    }
    if (member.next == null) {
      last = member.previous;
    } else {
      member.next.previous = member.previous;
    }
    member.previous = null;
    member.next = null;
  }

  List<SceneEntity> snapshot() {
    List<SceneEntity> all = new ArrayList<>();
    for (SceneEntity member = first; member != null; member = member.next) {
      all.add(member);
    }
    return all;
  }
}
