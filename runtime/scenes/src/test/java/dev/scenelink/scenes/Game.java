package dev.scenelink.scenes;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.annotations.WeakClassReference;
import dev.scenelink.scenes.base.Creature;
import java.util.ArrayList;
import java.util.List;

/** The components that the tests save. The real processor generates their codecs. */
public final class Game {
  private Game() {}

  interface Openable {}

  enum Mood {
    CALM,
    NULL,
    ANGRY {}
  }

  @SceneComponent("door")
  public static class Door implements Openable {
    boolean open;
    @CrossSceneReference Lever lever;
  }

  @SceneComponent("lever")
  static class Lever {
    @CrossSceneReference(formerly = "gate")
    Openable door;
  }

  @SceneComponent("panel")
  static class Panel {
    @CrossSceneReference GameObject object;
    @CrossSceneReference Transform place;
    @CrossSceneReference List<Openable> doors = new ArrayList<>();
    @CrossSceneReference transient Object[] anything;
  }

  @SceneComponent("sign")
  static class Sign {
    String text = "";
    List<String> lines = new ArrayList<>();
  }

  @SceneComponent("follower")
  static class Follower {
    GameObject leader;
    Door door;
    Object anything;
    Stop stop;
  }

  @SceneComponent("numbers")
  static class Numbers {
    static int instances;
    transient int cache = 7;
    boolean flag;
    byte tiny;
    short small;
    char letter = 'a';
    int count;
    long big;
    float speed;
    double mass;
    Integer maybe;
    Mood mood = Mood.CALM;
    float[] weights;
    double[] masses;
    int[][] grid;
    List<List<Mood>> moods;
  }

  /** A plain value. */
  static class Stop {
    String name;
    Door door;
    List<Stop> next;
  }

  /** A value that could be mistaken for a reference. */
  record Handle(int fileID) {}

  record Range(byte low, float high, boolean closed, String unit) {}

  @SceneComponent("body")
  static class Body {
    final Vector2 velocity = new Vector2();
    final List<Vector3> path = new ArrayList<>();
    final int[] ammo = new int[2];
    Color tint = Color.WHITE;
    Vec3 size;
    Range range;
    Handle handle;
  }

  @SceneComponent("wolf")
  static class Wolf extends Creature<Door> {
    private int age;

    int getAge() {
      return age;
    }

    void setAge(int age) {
      if (age < 0) {
        throw new IllegalArgumentException("no wolf is that young");
      }
      this.age = age;
    }

    int health() {
      return health;
    }

    Door prey() {
      return prey;
    }

    void hunt(Door door) {
      prey = door;
      health -= 10;
    }
  }

  @SceneComponent
  @WeakClassReference
  static class Trapdoor extends Lever {
    @SuppressWarnings("HidingField") // Telling the two apart is what is tested.
    @CrossSceneReference
    Door door;
  }
}
