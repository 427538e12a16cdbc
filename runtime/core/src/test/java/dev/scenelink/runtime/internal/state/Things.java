package dev.scenelink.runtime.internal.state;

import static java.util.Objects.requireNonNull;

import dev.scenelink.annotations.Formerly;
import dev.scenelink.annotations.Saved;
import dev.scenelink.runtime.generated.LinkEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Classes with saved fields of every kind. */
@SuppressWarnings("NullAway")
final class Things {
  static final SavedClasses CLASSES =
      new SavedClasses(
          ServiceLoader.load(LinkEntry.class).stream().map(ServiceLoader.Provider::get).toList());

  private Things() {}

  static SavedClass of(Object holder) {
    return requireNonNull(CLASSES.of(holder.getClass()));
  }

  static String text(Object holder, String field) {
    return of(holder).text(holder, of(holder).indexOf(field));
  }

  static String apply(Object holder, String field, String text) {
    return of(holder).apply(holder, of(holder).indexOf(field), text);
  }

  enum Metal {
    IRON,
    @Formerly("BRASS")
    GOLD {}
  }

  static class Vector {
    float x;

    @Formerly("up")
    float y;
  }

  record Item(String name, int count) {}

  static class Tree {
    final List<Tree> children = new ArrayList<>();
  }

  static class Bag {
    int coins;
    final int[] pockets = new int[2];
  }

  static class Door {
    @Saved
    @Formerly("ajar")
    boolean open;

    @Saved int knocks;
  }

  static class Chest extends Door {
    @Saved byte small;
    @Saved short medium;
    @Saved char letter;
    @Saved long large;
    @Saved float weight;
    @Saved double worth;
    @Saved Integer maybe;
    @Saved String label;
    @Saved Metal metal;
    @Saved Vector place;
    @Saved final Vector speed = new Vector();
    @Saved final List<Item> items = new ArrayList<>();
    @Saved float[][] grid;
    @Saved Tree tree;
    @Saved final Bag bag = new Bag();
    @Saved final List<String> fixed = List.of("a");
    @Saved private int age;

    int getAge() {
      return age;
    }

    void setAge(int age) {
      if (age < 0) {
        throw new IllegalArgumentException("unborn");
      }
      this.age = age;
    }
  }
}
