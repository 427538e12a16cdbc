package dev.scenelink.check.internal.rename;

import static dev.scenelink.scenes.internal.survey.Wording.slashed;

import dev.scenelink.levels.LevelSettings;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.model.LevelException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One rename, which has been planned and found to keep every link. */
public final class Rename {
  private static final Pattern FILE_END =
      Pattern.compile("\\.(?:tmx|tmj|json|glb|gltf)#", Pattern.CASE_INSENSITIVE);

  final Plan plan;

  private Rename(Plan plan) {
    this.plan = plan;
  }

  /**
   * Plans a rename, and writes nothing.
   *
   * @param here the folder that relative paths start at
   * @param old a level's path, or a map's with {@code #} and an object's name or id
   * @param options adds to a project's settings
   * @throws IllegalArgumentException if the rename is refused
   * @throws IOException if a file of the game cannot be read
   */
  public static Rename of(Path here, String old, String now, UnaryOperator<LevelSettings> options)
      throws IOException {
    Plan plan = new Plan(here);
    if (now.isBlank() || now.chars().anyMatch(c -> Character.isISOControl(c) || c >= 0xFFFE)) {
      throw new IllegalArgumentException(
          "The new name is empty, or has a line break or another control character. Give another.");
    }
    Matcher object = FILE_END.matcher(old);
    Matcher again = FILE_END.matcher(now);
    try {
      if (object.find()) {
        String map = plan.absolute(old.substring(0, object.end() - 1));
        boolean namesMap = again.find();
        if (namesMap && !plan.absolute(now.substring(0, again.end() - 1)).equals(map)) {
          throw plan.refusal(map, "An object stays in its map. Give only its new name.");
        }
        String name = namesMap ? now.substring(again.end()) : now;
        new ObjectRename(plan, map, old.substring(object.end()), name, options).plan();
      } else {
        String from = plan.absolute(old);
        boolean isFolder = now.endsWith("/") || now.endsWith(File.separator);
        String to = plan.absolute(isFolder ? now + FilePaths.name(from) : now);
        new LevelRename(plan, from, to, options).plan();
      }
    } catch (LevelException e) {
      String message = String.valueOf(e.getMessage()).replace(slashed(plan.here) + "/", "");
      throw new IOException(message + " Nothing was renamed.", e);
    }
    return new Rename(plan);
  }

  /** A line for each file that changes, and for each thing that the user should know. */
  public List<String> report() {
    return List.copyOf(plan.lines);
  }

  /** Whether an earlier run has left nothing to change. */
  public boolean isDone() {
    return plan.steps.all.isEmpty();
  }

  /** Makes all of the changes, or none. */
  public void write() throws IOException {
    plan.steps.take();
  }
}
