package dev.scenelink.processor.testing;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.Formerly;
import java.util.List;

/** Classes that a game meets only in compiled form, as it meets an engine's. */
public final class Library {
  private Library() {}

  /** Has a constructor and a method that are not those of its components. */
  public record Size(int width, List<String> names) {
    public Size(int width) {
      this(width, List.of());
    }

    public int area() {
      return width * width;
    }
  }

  /** Is saved by the names of its constants. */
  public enum Mood {
    @Formerly("QUIET")
    CALM,
    ANGRY
  }

  /** Gives its subclasses a link and a plain field. */
  public static class Device {
    @CrossSceneReference(formerly = "gate")
    public Device next;

    protected int charge;
  }

  /** Cannot be loaded. */
  public static class Constant {
    public final int number = Integer.parseInt("1");
  }
}
