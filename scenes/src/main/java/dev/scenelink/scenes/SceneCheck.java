package dev.scenelink.scenes;

import dev.scenelink.scenes.internal.check.Findings;
import dev.scenelink.scenes.internal.check.IdRenewal;
import dev.scenelink.scenes.internal.check.LinkIndex;
import dev.scenelink.scenes.internal.check.Mermaid;
import dev.scenelink.scenes.internal.check.Outline;
import dev.scenelink.scenes.internal.format.SceneText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The links among {@code .scene} files, read without the game's classes. It describes the files as
 * they were when it read them, so it can renew one copy, after which you make another.
 */
public final class SceneCheck {
  private final LinkIndex index = new LinkIndex();
  private final List<Finding> findings = new ArrayList<>();
  private boolean outdated;

  private SceneCheck() {}

  /**
   * Reads files, which should be all of a game's scenes. One that is named twice is read once, and
   * one that is malformed is a finding.
   */
  public static SceneCheck of(Collection<Path> files) throws IOException {
    SceneCheck check = new SceneCheck();
    Set<Path> seen = new HashSet<>();
    for (Path file : files.stream().sorted().toList()) {
      if (seen.add(file.toRealPath())) {
        check.read(file);
      }
    }
    for (Outline outline : check.index.outlines) {
      check.findings.addAll(Findings.in(outline, check.index));
    }
    check.findings.sort(Comparator.comparing(Finding::file).thenComparingInt(Finding::line));
    return check;
  }

  private void read(Path file) throws IOException {
    try {
      index.add(Outline.of(file, Outline.decode(file, SceneText.readBytes(file))));
    } catch (SceneFormatException e) {
      findings.add(new Finding(file, e.line(), Finding.Kind.MALFORMED, e.reason()));
      index.incomplete = true;
    } catch (OutOfMemoryError e) {
      throw new IOException(
          file + ": too large for Java's heap; give it five times the file's size, as in -Xmx2g",
          e);
    }
  }

  /** The faults, by file and line. A duplicate is reported at each of its places. */
  public List<Finding> findings() {
    return List.copyOf(findings);
  }

  /**
   * A Mermaid flowchart with a node for each scene, and arrows that count the links between them.
   * Broken links and missing scenes are labelled so, and drawn dashed and red.
   */
  public String toMermaid() {
    return Mermaid.draw(index);
  }

  /**
   * Replaces each ID in a file that another of the files has too. Links from other scenes stay with
   * the original. The file is rewritten as a save would write it.
   *
   * @param sceneId the copy's new scene id, or null if it has one of its own already
   * @return how many IDs were replaced
   * @throws IllegalArgumentException if the file is no copy, or another has the scene id
   * @throws IOException if the file has changed or cannot be written; it is then left alone
   */
  public int renewScene(Path copy, @Nullable String sceneId) throws IOException {
    int replaced = newIds(copy).forScene(sceneId);
    outdated = true;
    return replaced;
  }

  /**
   * Replaces the duplicate IDs of one object and of all below it, as {@link #renewScene} does for a
   * file.
   *
   * @param line that of a {@link Finding.Kind#DUPLICATE_ID} finding, which says which is the copy
   * @throws IllegalArgumentException if the line has no duplicate ID, or is that of the original
   */
  public int renewObject(Path file, int line) throws IOException {
    int replaced = newIds(file).forObject(line);
    outdated = true;
    return replaced;
  }

  /** A second renewal could take the original for a copy, and so leave links with no target. */
  private IdRenewal newIds(Path file) throws IOException {
    if (outdated) {
      throw new IllegalStateException("This check has rewritten a file. Check the files again.");
    }
    return new IdRenewal(index, file);
  }
}
