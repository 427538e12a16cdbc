package dev.scenelink.check.internal.model;

import dev.scenelink.runtime.LinkId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** All that one check has learnt. Readers add to it, and {@link #finish} completes it. */
public final class Survey {
  /** The files that held scenes, or should have. */
  public final List<Path> files = new ArrayList<>();

  public final List<Outline> scenes = new ArrayList<>();
  public final List<Connection> connections = new ArrayList<>();
  public final List<Fault> faults = new ArrayList<>();

  /** Finds the editor's level that a game knows by a scene id, for links across formats. */
  public Function<String, Optional<EditorLevel>> editorLevels = id -> Optional.empty();

  /** An editor's level, with its objects by the link IDs that a game gives them. */
  public record EditorLevel(Outline scene, Map<LinkId, Outline.Item> targets) {}

  /** Whether a file was malformed, and so may hold what seems to be missing. */
  public boolean isIncomplete() {
    return faults.stream().anyMatch(fault -> fault.cause() == Cause.MALFORMED);
  }

  /**
   * Follows the links that name their target by ID, and puts the faults in order of file and line.
   * Links of other kinds are followed by their readers.
   */
  public LinkIndex finish() {
    List<Outline> withRecords = scenes.stream().filter(each -> each.format.hasRecords()).toList();
    Projects projects = new Projects();
    withRecords.forEach(scene -> scene.project = projects.rootOf(scene.file).toString());
    LinkIndex index = new LinkIndex(withRecords);
    withRecords.forEach(new IdRules(this, index)::check);
    faults.sort(Comparator.comparing(Fault::file).thenComparingInt(Fault::line));
    return index;
  }
}
