package dev.scenelink.canonicalizer.internal.git;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs Git in a folder. What it says on standard error is not shown. */
public record Git(Path folder) {
  /**
   * Prepares a command for the repository at the root of a work tree. Within a hook, Git's
   * variables would point it at the hook's repository instead.
   */
  public static ProcessBuilder ofWorkTree(Path workTree, String... arguments) {
    ProcessBuilder builder = new Git(workTree).command(arguments);
    List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE")
        .forEach(builder.environment()::remove);
    return builder;
  }

  private ProcessBuilder command(String... arguments) {
    ProcessBuilder builder = new ProcessBuilder("git").redirectError(Redirect.DISCARD);
    builder.command().addAll(List.of(arguments));
    return builder.directory(folder.toAbsolutePath().toFile());
  }

  /** Returns what a command printed, or null if it failed. Throws if Git cannot be started. */
  public byte @Nullable [] tryRun(String... arguments) throws IOException {
    Process git = command(arguments).start();
    git.getOutputStream().close();
    try (InputStream out = git.getInputStream()) {
      byte[] printed = out.readAllBytes();
      return git.waitFor() == 0 ? printed : null;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for Git");
    }
  }

  public byte[] run(String... arguments) throws IOException {
    byte[] printed = tryRun(arguments);
    if (printed == null) {
      throw new IOException(
          "'git "
              + String.join(" ", arguments)
              + "' failed in "
              + folder.toAbsolutePath()
              + "; run it there to see why");
    }
    return printed;
  }
}
