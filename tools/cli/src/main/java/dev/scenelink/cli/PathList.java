package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Paths that come on standard input. On Windows, Java turns each letter of an argument that the
 * system's code page lacks into a wildcard, and a command line is short.
 */
final class PathList {
  private PathList() {}

  /** Reads UTF-8 paths that end in NUL, as those of {@code git -z} do, or else in line breaks. */
  static List<Path> read(InputStream in) throws IOException {
    String text = new String(in.readAllBytes(), UTF_8);
    SceneLink.refuseIf(text.contains("\uFFFD"), "the paths on standard input must be UTF-8");
    List<Path> paths = new ArrayList<>();
    String separator = text.contains("\0") ? "\0" : "\\s*\\R|\\s+\\z";
    for (String name : text.replace("\uFEFF", "").split(separator, -1)) {
      if (!name.isBlank()) {
        paths.add(Path.of(name));
      }
    }
    return paths;
  }
}
