package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.FileTree;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import dev.scenelink.canonicalizer.internal.files.Workers;
import dev.scenelink.canonicalizer.internal.git.Repositories;
import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.ids.KeptScene;
import dev.scenelink.canonicalizer.internal.match.EarlierIds;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.project.Form;
import dev.scenelink.canonicalizer.internal.project.Form.Rewrite;
import dev.scenelink.canonicalizer.internal.project.Guard;
import dev.scenelink.canonicalizer.internal.project.Guards;
import dev.scenelink.canonicalizer.internal.project.Journal;
import dev.scenelink.canonicalizer.internal.project.LikeCommitted;
import dev.scenelink.canonicalizer.internal.project.OpenEditor;
import dev.scenelink.canonicalizer.internal.project.ReferenceUpdate;
import dev.scenelink.canonicalizer.internal.project.SingleFile;
import dev.scenelink.canonicalizer.internal.project.Transaction;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Canonicalizes the scenes and prefabs among and below some paths, on all cores. A file that fails
 * is reported and does not stop the others. It skips {@code .git}, {@code .vs}, {@code .idea},
 * links to folders, and those folders in the root of a Unity project that are no part of it, such
 * as {@code Library}.
 */
public final class ProjectCanonicalizer {
  /** What to do about a file whose IDs something else depends on. */
  public enum Mode {
    /**
     * A file that Git has keeps the IDs of its committed version, and gets them back if it was
     * regenerated. A new file gets canonical IDs. It leaves alone a prefab that other files refer
     * to, a scene that is baked or whose objects a {@code GlobalObjectId} names, and, while Unity
     * has the project open, every file that is not named by itself.
     */
    GUARDED,
    /** Give every file canonical IDs on its own, whatever that breaks. */
    FORCE,
    /**
     * Renumber prefabs, and rewrite the references to them in all text assets of their project, all
     * or nothing. A baked scene keeps its own IDs, and so do the prefabs in it and those that a
     * binary asset refers to.
     */
    UPDATE_REFERENCES
  }

  /** Something more to do in a run. Later releases may add options. */
  public enum Option {
    /**
     * Also give canonical IDs to a file that Git has, and to a {@code .scene} file whose version
     * says that its IDs are kept.
     */
    RENUMBER
  }

  /** Hears how far a run is. Calls come from several threads, but one at a time. */
  public interface Progress {
    /** Says that {@code done} of {@code total} files have been dealt with. */
    void update(int done, int total);
  }

  private final Mode mode;
  private final boolean check;
  private final Progress progress;
  private final boolean renumber;
  private @Nullable EarlierVersions earlier;
  private int done;
  private int total;

  private ProjectCanonicalizer(Mode mode, boolean check, Progress progress, Option... options) {
    renumber = List.of(options).contains(Option.RENUMBER);
    this.mode = mode;
    this.check = check;
    this.progress = progress;
  }

  /** Rewrites the files, after finishing any update of references that was cut short. */
  public static Report rewrite(List<Path> paths, Mode mode, Progress progress, Option... options) {
    return new ProjectCanonicalizer(mode, false, progress, options).run(paths);
  }

  /** Reports what {@link #rewrite} would do, and writes nothing. */
  public static Report check(List<Path> paths, Mode mode, Progress progress, Option... options) {
    return new ProjectCanonicalizer(mode, true, progress, options).run(paths);
  }

  /**
   * Gives regenerated files the IDs and order of their earlier versions, as {@link
   * SceneCanonicalizer#canonicalizeLike} does. A file that has none is canonicalized. The guards
   * leave alone a baked scene, and a prefab whose new IDs another file refers to already.
   *
   * @throws IllegalArgumentException for {@link Mode#UPDATE_REFERENCES}
   */
  public static Report rewriteLike(
      List<Path> paths, EarlierVersions earlier, Mode mode, Progress progress) {
    return new ProjectCanonicalizer(mode, false, progress).runLike(paths, earlier);
  }

  /** Reports what {@link #rewriteLike} would do, and writes nothing. */
  public static Report checkLike(
      List<Path> paths, EarlierVersions earlier, Mode mode, Progress progress) {
    return new ProjectCanonicalizer(mode, true, progress).runLike(paths, earlier);
  }

  private Report runLike(List<Path> paths, EarlierVersions versions) {
    if (mode == Mode.UPDATE_REFERENCES) {
      throw new IllegalArgumentException("earlier IDs need no update of references; use GUARDED");
    }
    earlier = versions;
    return run(paths);
  }

  private Report run(List<Path> paths) {
    Map<Path, IOException> failures = new TreeMap<>();
    Map<Path, List<Path>> projects = filesByProject(paths, failures);
    List<FileResult> results = new ArrayList<>();
    for (Map.Entry<Path, IOException> failure : failures.entrySet()) {
      results.add(FileResults.failed(failure.getKey(), failure.getValue()));
    }
    Guard editor = OpenEditor.unlessNamed(paths);
    try (Repositories git = new Repositories()) {
      Form form = form(git);
      for (Map.Entry<Path, List<Path>> project : projects.entrySet()) {
        try {
          results.addAll(runProject(project.getKey(), project.getValue(), form, editor));
        } catch (IOException | OutOfMemoryError e) {
          results.add(FileResults.failed(project.getKey(), e));
        }
      }
    }
    return new Report(results, OpenEditor.warningsAbout(results));
  }

  private Form form(Repositories git) {
    EarlierVersions versions =
        earlier instanceof InGit inGit ? file -> git.read(inGit.revision(), file) : earlier;
    if (versions != null) {
      return (path, file) -> like(versions.of(path), file);
    }
    return mode == Mode.GUARDED && !renumber
        ? new LikeCommitted(git)
        : (path, file) -> Rewrite.to(canonical(file.file));
  }

  private Rewrite like(byte @Nullable [] text, Snapshot file) {
    if (text == null) {
      return Rewrite.to(canonical(file.file));
    }
    Snapshot old = Snapshot.of("the earlier version", text);
    return Rewrite.like(old, file, new EarlierIds(old, file));
  }

  private byte[] canonical(ScannedFile file) {
    return renumber ? KeptScene.renumber(file) : CanonicalIds.canonicalBytes(file);
  }

  private Map<Path, List<Path>> filesByProject(List<Path> paths, Map<Path, IOException> failures) {
    Map<Path, Path> scopes = new LinkedHashMap<>();
    for (Path path : paths) {
      scopes.put(path, UnityProject.scopeOf(path));
    }
    Set<Path> roots = new HashSet<>(scopes.values());
    Set<Path> seen = new HashSet<>();
    Map<Path, List<Path>> projects = new TreeMap<>();
    for (Map.Entry<Path, Path> scope : scopes.entrySet()) {
      Path root = scope.getValue();
      for (Path above = root; above != null; above = above.getParent()) {
        root = roots.contains(above) ? above : root;
      }
      List<Path> files = FileTree.find(scope.getKey(), seen, failures);
      total += files.size();
      if (!files.isEmpty() && projects.putIfAbsent(root, files) != null) {
        Objects.requireNonNull(projects.get(root)).addAll(files);
      }
    }
    return projects;
  }

  private List<FileResult> runProject(Path root, List<Path> files, Form form, Guard editor)
      throws IOException {
    for (Path folder : Journal.foldersAround(files)) {
      if (check) {
        throw new IOException(
            "an update of references in "
                + folder
                + " is running or was cut short; run without --check to finish it");
      }
      Transaction.recover(folder);
    }
    if (mode == Mode.UPDATE_REFERENCES) {
      return ReferenceUpdate.run(
          root, files, this::canonical, check, this::advance, Transaction.Faults.NONE);
    }
    Guard guard = mode == Mode.GUARDED ? editor.then(new Guards(root, files)) : Guard.NONE;
    SingleFile single = new SingleFile(form, guard, check);
    List<Path> first = new ArrayList<>();
    List<Path> rest = new ArrayList<>();
    for (Path file : files) {
      (mode == Mode.GUARDED && Guards.readsProjectFor(file) ? first : rest).add(file);
    }
    List<FileResult> results = runEach(first, single);
    results.addAll(runEach(rest, single));
    return results;
  }

  private List<FileResult> runEach(List<Path> files, SingleFile single) throws IOException {
    return Workers.map(
        files,
        file -> {
          FileResult result = single.tryCanonicalize(file);
          advance();
          return result;
        });
  }

  private synchronized void advance() {
    progress.update(++done, total);
  }
}
