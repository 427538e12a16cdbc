package dev.scenelink.check.internal.rename;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.check.internal.classes.JsonEdits;
import dev.scenelink.check.internal.rename.Document.Value;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.LevelSettings;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.model.LevelInfo;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps a map that is renamed in its worlds. */
final class Worlds {
  private final Plan plan;
  private final Drafts drafts;

  /** Whether a world lists the map by its new path already. */
  boolean listsNewPath;

  Worlds(Plan plan, Drafts drafts) {
    this.plan = plan;
    this.drafts = drafts;
  }

  void rewrite(String world, Move move, String to) throws IOException {
    LevelProject.open(drafts, world, LevelSettings.none()); // A damaged one is refused.
    Document document = JsonDocument.of(world, drafts.bytes(world), Set.of());
    for (Value value : document.values) {
      String path = value.isPath() ? move.inOther(world, value.text()) : null;
      if (path != null) {
        document.replace(value, path);
      }
      listsNewPath |= FilePaths.resolve(FilePaths.parent(world), value.text()).equals(to);
    }
    if (document.changes() > 0) {
      drafts.changed.put(world, document.bytes());
    }
  }

  /**
   * A pattern places a map by its name. One whose new name matches no pattern is listed by itself,
   * where it was. A new name that matches gives a place, as it does in Tiled.
   */
  void keepPlace(String world, Drafts unmoved, String from, String to) throws IOException {
    LevelInfo before = placeOf(unmoved, world, from);
    LevelInfo after = placeOf(drafts, world, to);
    if (before != null && after == null) {
      JsonDocument document = JsonDocument.of(world, drafts.bytes(world), Set.of());
      JsonEdits edits = new JsonEdits(document.source);
      edits.append(
          document.root,
          "maps",
          JsonEdits.object(
              "fileName", FilePaths.relativize(FilePaths.parent(world), to),
              "height", Math.round(before.height()),
              "width", Math.round(before.width()),
              "x", Math.round(before.x()),
              "y", Math.round(before.y())));
      drafts.changed.put(world, edits.result().getBytes(UTF_8));
      plan.say(world, "note: No pattern matches the new name, so the map is listed by itself.");
    } else if (after != null
        && (before == null || before.x() != after.x() || before.y() != after.y())) {
      plan.say(
          world,
          "note: By a pattern, the new name puts the map at %d, %d."
              .formatted(Math.round(after.x()), Math.round(after.y())));
    }
  }

  private static @Nullable LevelInfo placeOf(Drafts files, String world, String map) {
    return LevelProject.open(files, world, LevelSettings.none()).levels().stream()
        .filter(level -> level.file().equals(map))
        .findAny()
        .orElse(null);
  }
}
