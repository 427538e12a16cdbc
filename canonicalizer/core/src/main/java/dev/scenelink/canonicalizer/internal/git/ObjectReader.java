package dev.scenelink.canonicalizer.internal.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One {@code git cat-file --batch}, which answers every thread of a run in turn. */
final class ObjectReader implements AutoCloseable {
  /** An object, and its hash in hexadecimal. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Found(String hash, byte[] bytes) {}

  private final Path workTree;
  private @Nullable Process git;
  private @Nullable IOException failure;

  ObjectReader(Path workTree) {
    this.workTree = workTree;
  }

  /** Returns the object that a hash or revision names, or null if there is none. */
  synchronized @Nullable Found find(String name) throws IOException {
    if (failure != null) {
      throw failure;
    }
    try {
      if (git == null) {
        git = Git.ofWorkTree(workTree, "cat-file", "--batch").start();
      }
      git.getOutputStream().write((name.replace('\n', ' ') + "\n").getBytes(UTF_8));
      git.getOutputStream().flush();
      return answer(git.getInputStream());
    } catch (IOException e) {
      String fix = git == null ? "put git on the path" : "run 'git status' there to see why";
      failure = new IOException("Git cannot say what is committed in " + workTree + "; " + fix, e);
      throw failure;
    } catch (RuntimeException | OutOfMemoryError e) {
      close(); // The rest of this answer would be taken for the next.
      throw e;
    }
  }

  private static @Nullable Found answer(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int b = in.read(); b != '\n'; b = in.read()) {
      if (b < 0) {
        throw new EOFException();
      }
      line.append((char) b);
    }
    String header = line.toString();
    if (header.endsWith(" missing") || header.endsWith(" ambiguous")) {
      return null;
    }
    long size = Long.parseLong(header.substring(header.lastIndexOf(' ') + 1));
    SizeLimit.check(size);
    byte[] bytes = new byte[(int) size];
    if (in.readNBytes(bytes, 0, bytes.length) < size || in.read() != '\n') {
      throw new EOFException();
    }
    return new Found(header.substring(0, header.indexOf(' ')), bytes);
  }

  /** Waits for Git to end, since Windows cannot delete a folder in which it runs. */
  @Override
  public synchronized void close() {
    if (git != null) {
      git.destroy();
      git.onExit().join();
      git = null;
    }
  }
}
