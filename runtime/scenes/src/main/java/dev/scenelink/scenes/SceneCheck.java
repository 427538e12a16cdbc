package dev.scenelink.scenes;

import dev.scenelink.scenes.internal.check.IdRenewal;
import dev.scenelink.scenes.internal.check.SceneReader;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.LinkIndex;
import dev.scenelink.scenes.internal.survey.Mermaid;
import dev.scenelink.scenes.internal.survey.OtherFormats;
import dev.scenelink.scenes.internal.survey.Overview;
import dev.scenelink.scenes.internal.survey.Survey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The links among scene files, read without the game's classes. It reads {@code .scene} files and,
 * if {@code scenelink-check} is on the class path, every format that {@code scenelink check} reads.
 *
 * <p>It describes the files as they were when it read them, so it can renew one copy, after which
 * you make another.
 */
public final class SceneCheck {
  private final Survey survey;
  private final LinkIndex index;
  private boolean outdated;

  private SceneCheck(Survey survey) {
    this.survey = survey;
    this.index = survey.finish();
  }

  /**
   * Reads files, which should be all of a game's scenes. One that is named twice is read once, and
   * one that is malformed is a finding.
   */
  public static SceneCheck of(Collection<Path> files) throws IOException {
    Set<Path> seen = new HashSet<>();
    List<Path> unread = new ArrayList<>();
    for (Path file : files.stream().sorted().toList()) {
      if (seen.add(file.toRealPath())) {
        unread.add(file);
      }
    }
    Survey survey = new Survey();
    for (OtherFormats formats :
        ServiceLoader.load(OtherFormats.class, SceneCheck.class.getClassLoader())) {
      unread = formats.read(unread, survey);
    }
    for (Path file : unread) {
      SceneReader.read(file, survey);
    }
    return new SceneCheck(survey);
  }

  /**
   * The faults, by file and line. A duplicate is reported at each of its places. What is only worth
   * a warning is left out.
   */
  public List<Finding> findings() {
    return survey.faults.stream()
        .filter(fault -> fault.cause().isError)
        .map(SceneCheck::toFinding)
        .toList();
  }

  private static Finding toFinding(Fault fault) {
    int line = Math.max(fault.line(), 1);
    return new Finding(fault.file(), line, fault.cause().code(), fault.message());
  }

  /**
   * A Mermaid flowchart with a node for each scene, and arrows that count the links between them.
   * Broken links and missing scenes are labelled so, and drawn dashed and red.
   */
  public String toMermaid() {
    return Mermaid.draw(Overview.of(survey));
  }

  /**
   * Replaces each ID in a {@code .scene} file that another of the files has too. Links from other
   * scenes stay with the original. The file is rewritten as a save would write it.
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
   * @param line that of a {@code duplicate_id} finding, which says which is the copy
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
    return new IdRenewal(survey, index, file);
  }
}
