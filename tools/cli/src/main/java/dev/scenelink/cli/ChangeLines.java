package dev.scenelink.cli;

import dev.scenelink.canonicalizer.Change;
import java.io.PrintStream;
import java.util.List;

/** Prints changes for people. */
final class ChangeLines {
  private ChangeLines() {}

  /** Whether the output goes to a terminal, directly or through Git's pager. */
  @SuppressWarnings("SystemConsoleNull") // SceneLink.main sees to it that null means no terminal.
  static boolean suitsColor() {
    return (System.console() != null || "true".equals(System.getenv("GIT_PAGER_IN_USE")))
        && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
        && !"dumb".equals(System.getenv("TERM"));
  }

  static void print(List<Change> changes, boolean color, PrintStream out) {
    StringBuilder lines = new StringBuilder();
    for (Change change : changes) {
      lines.append(color ? "\033[" + colorOf(change) + "m" + change + "\033[m" : change.toString());
      lines.append(System.lineSeparator());
    }
    out.print(lines);
  }

  private static String colorOf(Change change) {
    return switch (change.kind()) {
      case ADDED -> "32";
      case REMOVED -> "31";
      case CHANGED -> "33";
      case RENAMED, MOVED, REORDERED -> "36";
      case RENUMBERED -> "1;31";
    };
  }
}
