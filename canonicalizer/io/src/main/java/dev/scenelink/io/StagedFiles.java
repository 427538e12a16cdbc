package dev.scenelink.io;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The files of one save. None is replaced until all have been written beside their places, and if
 * one then cannot be replaced, those before it are put back.
 *
 * <pre>{@code
 * try (StagedFiles files = new StagedFiles()) {
 *   files.add(hubFile, hubBytes, hubBaseline);
 *   files.add(caveFile, caveBytes, caveBaseline);
 *   files.commit(log::warning);
 * }
 * }</pre>
 *
 * <p>Files are replaced as {@link AtomicFiles} does it, in the order in which they were added. A
 * file may be added twice, if a crash between two replacements must find it in an interim state.
 */
public final class StagedFiles implements Closeable {
  /** One file, and the last bytes that were added for it. */
  private static final class Target {
    final FileIdentity identity;
    final FileBaseline baseline;
    byte[] bytes;
    byte @Nullable [] onDisk;
    boolean leftAlone;
    boolean isStranger;
    @Nullable Path copy;

    Target(FileIdentity identity, FileBaseline baseline, byte[] bytes) {
      this.identity = identity;
      this.baseline = baseline;
      this.bytes = bytes;
    }
  }

  /** One rename over a target. */
  private static final class Step {
    final Target target;
    final Path file;
    final Path staged;
    final byte[] bytes;
    byte @Nullable [] before;

    Step(Target target, byte[] bytes) {
      this.target = target;
      this.file = target.identity.path();
      this.staged = AtomicFiles.newStagedName(file);
      this.bytes = bytes;
    }
  }

  private final Map<FileIdentity, Target> targets = new LinkedHashMap<>();
  private final List<Step> steps = new ArrayList<>();

  /** A save with no files yet. */
  public StagedFiles() {}

  /**
   * Adds a file to the save. Nothing is written yet, and the caller must not change the array.
   *
   * @param baseline what the file held when its scene was read or saved; the commit updates it
   */
  public void add(Path file, byte[] bytes, FileBaseline baseline) {
    Target target =
        targets.computeIfAbsent(FileIdentity.of(file), id -> new Target(id, baseline, bytes));
    target.bytes = bytes;
    steps.add(new Step(target, bytes));
  }

  /**
   * Replaces the files, and creates their folders if need be. A file that already holds its bytes
   * is not written.
   *
   * <p>A file that another program has changed since its baseline, as a pull does, is left alone if
   * the scene is untouched. If both have changed, the file's bytes are first kept beside it, under
   * its name followed by {@code .overwritten}. So are those of a stranger at a new scene's path.
   *
   * @param overwritten is given a message for each file whose bytes were kept in that way
   * @throws IOException if a file cannot be written, in which case all are as they were
   */
  public void commit(Consumer<String> overwritten) throws IOException {
    for (Target target : targets.values()) {
      inspect(target);
    }
    steps.removeIf(step -> step.target.leftAlone);
    for (Step step : steps) {
      Files.createDirectories(requireNonNull(step.file.getParent(), "The root is not a file."));
      AtomicFiles.stage(step.file, step.staged, step.bytes);
    }
    replaceAll();
    for (Target target : targets.values()) {
      if (!target.leftAlone || Arrays.equals(target.onDisk, target.bytes)) {
        target.baseline.saved(target.identity, target.bytes);
      }
    }
    for (Target target : targets.values()) {
      if (target.isStranger) {
        overwritten.accept(
            target.identity
                + " held something other than the new scene that was saved over it. That is kept in "
                + target.copy
                + ". Give one of the two another file, or delete that copy.");
      } else if (target.copy != null) {
        overwritten.accept(
            target.identity
                + " was changed by another program after its scene was read, and the scene has"
                + " changed too. The scene was saved, and what the file held is kept in "
                + target.copy
                + ". Merge the two, then delete that copy.");
      }
    }
  }

  /** Deletes what was staged and not committed. */
  @Override
  public void close() throws IOException {
    for (Step step : steps) {
      if (Files.exists(step.staged)) {
        Files.delete(step.staged);
      }
    }
  }

  private static void inspect(Target target) throws IOException {
    Path file = target.identity.path();
    if (!Files.isRegularFile(file)) {
      return;
    }
    byte[] onDisk = Retry.whileInUse(file, () -> Files.readAllBytes(file));
    target.onDisk = onDisk;
    if (Arrays.equals(onDisk, target.bytes)) {
      target.leftAlone = true;
    } else if (target.baseline.wasChangedByOthers(target.identity, onDisk)) {
      target.leftAlone = target.baseline.isUntouched(target.bytes);
      target.copy = target.leftAlone ? null : freeNameBeside(file);
    } else if (target.baseline.isStranger(onDisk)) {
      target.isStranger = true;
      target.copy = freeNameBeside(file);
    }
  }

  private static Path freeNameBeside(Path file) {
    String name = file.getFileName() + ".overwritten";
    Path copy = file.resolveSibling(name);
    for (int n = 2; Files.exists(copy, LinkOption.NOFOLLOW_LINKS); n++) {
      copy = file.resolveSibling(name + "-" + n);
    }
    return copy;
  }

  private void replaceAll() throws IOException {
    Deque<Step> done = new ArrayDeque<>();
    try {
      for (Target target : targets.values()) {
        if (target.copy != null) {
          AtomicFiles.write(target.copy, requireNonNull(target.onDisk));
        }
      }
      for (Step step : steps) {
        AtomicFiles.commit(step.file, step.staged);
        step.before = step.target.onDisk;
        step.target.onDisk = step.bytes;
        done.push(step);
      }
    } catch (IOException failure) {
      undo(done, failure);
      throw failure;
    }
  }

  /** Goes back through the same states, so a crash here is as safe as one on the way forward. */
  private void undo(Deque<Step> done, IOException failure) throws IOException {
    boolean interrupted = Thread.interrupted();
    try {
      for (; !done.isEmpty(); done.pop()) {
        Step step = done.element();
        if (step.before == null) {
          Files.delete(step.file);
        } else {
          AtomicFiles.write(step.file, step.before);
        }
      }
      for (Target target : targets.values()) {
        if (target.copy != null) {
          Files.deleteIfExists(target.copy);
        }
      }
    } catch (IOException second) {
      if (!done.isEmpty()) {
        throw stoppedPartWay(done.element().file, failure, second);
      }
      failure.addSuppressed(second);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** The staged files may now hold the only copy of an object that moved, so they are kept. */
  private IOException stoppedPartWay(Path stuck, IOException failure, IOException second) {
    StringBuilder message =
        new StringBuilder(failure.getMessage() + ". " + stuck + " was replaced already and cannot")
            .append(" be put back, so save again.");
    for (Step step : steps) {
      if (Files.exists(step.staged)) {
        message.append(" The new ").append(step.file).append(" is ").append(step.staged + ".");
      }
    }
    steps.clear();
    IOException both = new IOException(message.toString(), failure);
    both.addSuppressed(second);
    return both;
  }
}
