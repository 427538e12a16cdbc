package dev.scenelink.runtime.play;

import dev.scenelink.annotations.CrossSceneProxy;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.runtime.CrossSceneReferenceProxy;
import java.util.AbstractList;
import java.util.List;

/** An object with a link of every kind. All the code that the runtime can reach has a tripwire. */
class Actor {
  /** A field, a property, two slots and a route. */
  static final List<String> KEYS = List.of("friend", "rival", "party[0]", "party[1]", "actor:aim");

  final String name;
  final Tripwire wire;
  Stage stage;

  @CrossSceneReference Actor friend;
  @CrossSceneReference private Actor rival;
  @CrossSceneReference List<Actor> party = new Party();
  private final Actor[] members = new Actor[2];
  private Actor aim;

  Actor(String name, Tripwire wire) {
    this.name = name;
    this.wire = wire;
  }

  Actor getRival() {
    wire.touch();
    return rival;
  }

  void setRival(Actor rival) {
    wire.touch();
    this.rival = rival;
    wire.touch();
  }

  Actor peek(int cell) {
    return switch (cell) {
      case 0 -> friend;
      case 1 -> rival;
      case 4 -> aim;
      default -> members[cell - 2];
    };
  }

  void poke(int cell, Actor value) {
    switch (cell) {
      case 0 -> friend = value;
      case 1 -> rival = value;
      case 4 -> aim = value;
      default -> members[cell - 2] = value;
    }
  }

  @Override
  public String toString() {
    return name;
  }

  private final class Party extends AbstractList<Actor> {
    @Override
    public Actor get(int index) {
      wire.touch();
      return members[index];
    }

    @Override
    public Actor set(int index, Actor member) {
      wire.touch();
      Actor old = members[index];
      members[index] = member;
      wire.touch();
      return old;
    }

    @Override
    public int size() {
      wire.touch();
      return members.length;
    }
  }

  @CrossSceneProxy("actor")
  static class Aim implements CrossSceneReferenceProxy<Actor, Actor, String, Actor> {
    @Override
    public Actor acquire(Actor holder) {
      holder.wire.touch();
      return holder;
    }

    @Override
    public void release(Actor holder) {
      holder.wire.touch();
    }

    @Override
    public Iterable<String> targets(Actor holder) {
      holder.wire.touch();
      return List.of("aim");
    }

    @Override
    public String route(Actor holder, String target) {
      holder.wire.touch();
      return target;
    }

    @Override
    public Actor passthrough(Actor holder, String target) {
      holder.wire.touch();
      return holder.aim;
    }

    @Override
    public void set(Actor holder, String target, Actor value) {
      holder.wire.touch();
      holder.aim = value;
      holder.wire.touch();
    }
  }
}
