package dev.scenelink.canonicalizer.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs Git in a folder. What it says on standard error is not shown. */
public record Git(Path folder) {
  /** Returns what a command printed, or null if it failed. Throws if Git cannot be started. */
  public byte @Nullable [] tryRun(String... arguments) throws IOException {
    ProcessBuilder builder = new ProcessBuilder("git").redirectError(Redirect.DISCARD);
    builder.command().addAll(List.of(arguments));
    Process git = builder.directory(folder.toAbsolutePath().toFile()).start();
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
              + folder
              + "; run it there to see why");
    }
    return printed;
  }
}
