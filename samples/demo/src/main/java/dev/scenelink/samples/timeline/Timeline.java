package dev.scenelink.samples.timeline;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;

/** An asset that any number of players share. It names tracks, and not what they move. */
public record Timeline(String name, List<String> tracks) {
  private static final Map<String, Timeline> ASSETS =
      Map.of("alarm", new Timeline("alarm", List.of("Camera", "Gate")));

  public static Timeline named(String name) {
    return requireNonNull(ASSETS.get(name), "There is no timeline " + name);
  }
}
