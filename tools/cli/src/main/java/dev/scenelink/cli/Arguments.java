package dev.scenelink.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the platform does to names on their way from the command line, and back to the screen. */
final class Arguments {
  static final String USE_UTF_8 =
      "Java cannot spell accents in this ASCII locale; set LC_ALL=C.UTF-8, or use the launcher"
          + " bin/scenelink";

  private Arguments() {}

  /** Whether Java runs as it does under {@code LANG=C}, or with no locale at all. */
  static boolean isAsciiLocale() {
    String name = System.getProperty("sun.jnu.encoding", "UTF-8");
    return Charset.isSupported(name) && Charset.forName(name).equals(StandardCharsets.US_ASCII);
  }

  /** In an ASCII locale, an accent in an object's name would be printed as a question mark. */
  static PrintStream keepingAccents(PrintStream stream, FileDescriptor descriptor) {
    return isAsciiLocale()
        ? new PrintStream(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8)
        : stream;
  }

  /** Returns why the arguments may not name the files that were meant, or else null. */
  static @Nullable String whyGarbled(String... args) {
    String typed = File.separatorChar == '/' ? "" : System.getProperty("sun.java.command", "");
    // Git gives the merge and the diff a name that is only shown.
    boolean fromGit =
        GitDiff.isCalledBy(args) || Stream.of(args).anyMatch(arg -> arg.startsWith("--name="));
    if (!fromGit && mayBeWildcards(typed, args)) {
      return "a path has a '?', or a letter that Windows turned into one, and so may stand for other"
          + " files; name its folder, or give it to --stdin-paths";
    }
    if (!isAsciiLocale()) {
      return null;
    }
    if (!Files.isDirectory(Path.of("").toAbsolutePath())) {
      return "the current folder's name has an accent. " + USE_UTF_8;
    }
    return fromGit || Stream.of(args).noneMatch(arg -> arg.contains("\uFFFD"))
        ? null
        : "an argument has an accent. " + USE_UTF_8;
  }

  /**
   * On Windows, each letter that the system's code page lacks reaches Java as a question mark, and
   * Java then replaces that argument with the names of all the files that it fits.
   *
   * @param typed the command line before that, which the launcher leaves in a property
   */
  static boolean mayBeWildcards(String typed, String... args) {
    long inOptions = 0;
    for (int i = 0; i < args.length; i++) {
      boolean isText =
          args[i].startsWith("--tiled-") || (i > 0 && args[i - 1].matches("--tiled-[a-z]+"));
      inOptions += isText ? questionMarksIn(args[i]) : 0;
    }
    return questionMarksIn(typed) > inOptions;
  }

  private static long questionMarksIn(String text) {
    return text.replace("\\\\?\\", "").chars().filter(c -> c == '?').count();
  }
}
