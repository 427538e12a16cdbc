package dev.scenelink.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.Member;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Adds members to one engine and removes them, at once or within a frame's budget. */
final class EntityTraffic {
  /** The note of an entity that the game has disabled and taken out of the engine. */
  static final String OUT = "out";

  private static final int MOST_KINDS = 64;

  final EngineQueue queue;
  final EnginePace adding = new EnginePace();
  final EnginePace removing = new EnginePace();

  /**
   * The engine's entities that were in no scene as they entered it. Ashley throws if an entity is
   * added twice, and has no quick way to ask.
   */
  final Set<Entity> strangers = Collections.newSetFromMap(new IdentityHashMap<>());

  private final EntityParts parts;
  private final Consumer<Member> onRemoved;

  /** The {@code onRemoved} hears of a member that the game has removed before it could enter. */
  EntityTraffic(EngineQueue queue, EntityParts parts, Consumer<Member> onRemoved) {
    this.queue = queue;
    this.parts = parts;
    this.onRemoved = onRemoved;
    for (int i = 0; i < queue.engine.getEntities().size(); i++) {
      strangers.add(queue.engine.getEntities().get(i));
    }
  }

  void startFrame() {
    queue.startFrame();
    adding.startFrame();
    removing.startFrame();
  }

  boolean isInEngine(SceneEntity tag) {
    return tag.announced || (!strangers.isEmpty() && strangers.contains(tag.entity));
  }

  /**
   * Takes members from the front of a queue as far as fits, and returns whether all have entered.
   */
  boolean add(Deque<Member> due, Map<Integer, Member> firstOfEachKind, FrameBudget budget) {
    List<Member> later = queue.isBehind() ? new ArrayList<>() : null;
    for (int i = 0; !due.isEmpty() && (i % EnginePace.SLICE != 0 || adding.hasRoom(budget)); i++) {
      Member member = due.remove();
      SceneEntity tag = SceneEntity.of(member);
      // What the game has made, it may have added itself, and Ashley may only have queued that.
      boolean mayBeQueued = !tag.unassembled;
      if (!member.isGone() && tag.due) {
        prepare(member, tag);
        if (firstOfEachKind.size() < MOST_KINDS) {
          firstOfEachKind.putIfAbsent(kindOf(tag.entity), member);
        }
        if (OUT.equals(member.note())) {
          keepOut(tag);
        } else if (!isInEngine(tag)) {
          adding.ask();
          if (later != null && mayBeQueued) {
            later.add(member);
          } else {
            queue.engine.addEntity(tag.entity);
          }
        }
      }
    }
    if (later != null && !later.isEmpty()) {
      queue.whenWorkedOff(() -> later.forEach(this::addUnlessAnnounced));
    }
    return due.isEmpty() && (budget == FrameBudget.UNLIMITED || adding.isSettled());
  }

  private void prepare(Member member, SceneEntity tag) {
    tag.due = false;
    parts.sync(member);
    EntityParts.assemble(member);
    parts.watch(tag.entity);
  }

  /** Its spawner may have added it all the same. A pool would take it if it were removed. */
  private void keepOut(SceneEntity tag) {
    tag.isKeptOut = true;
    queue.whenWorkedOff(
        () -> {
          tag.isKeptOut = false;
          if (isInEngine(tag) && !tag.isPooled() && tag.wasDisabled) {
            queue.engine.removeEntity(tag.entity);
          }
        });
  }

  private void addUnlessAnnounced(Member member) {
    SceneEntity tag = SceneEntity.of(member);
    if (member.isGone() || tag.hasLeft || isInEngine(tag) || OUT.equals(member.note())) {
      return;
    } else if (tag.entity.isScheduledForRemoval()) {
      onRemoved.accept(member);
    } else {
      queue.engine.addEntity(tag.entity);
    }
  }

  private static int kindOf(Entity entity) {
    ImmutableArray<Component> components = entity.getComponents();
    int kind = 0;
    for (int i = 0; i < components.size(); i++) {
      kind += components.get(i).getClass().hashCode();
    }
    return kind;
  }

  /** Takes members from the end of a queue as far as fits, and returns whether all have left. */
  boolean remove(Deque<Member> due, FrameBudget budget) {
    for (int i = 0;
        !due.isEmpty() && (i % EnginePace.SLICE != 0 || removing.hasRoom(budget));
        i++) {
      Member member = due.removeLast();
      if (!member.isGone()) {
        remove(member);
      }
    }
    return due.isEmpty() && (budget == FrameBudget.UNLIMITED || removing.isSettled());
  }

  void remove(Member whole) {
    SceneEntity tag = SceneEntity.of(whole);
    if (tag.hasLeft) {
      return;
    }
    tag.hasLeft = true;
    parts.unwatch(tag.entity);
    if (isInEngine(tag)) {
      removing.ask();
    } else if (tag.due && tag.isPooled()) {
      // This gives its components back. Only the engine's removal could give the entity itself.
      EntityParts.assemble(whole);
      tag.entity.removeAll();
    }
    queue.engine.removeEntity(tag.entity);
  }
}
