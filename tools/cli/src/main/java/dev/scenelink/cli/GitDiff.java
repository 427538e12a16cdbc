package dev.scenelink.cli;

import dev.scenelink.canonicalizer.AssetNames;
import dev.scenelink.canonicalizer.Change;
import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.SceneDiff;
import dev.scenelink.canonicalizer.internal.text.Preamble;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/**
 * The diff program that Git runs for each changed file, through {@code diff.sh}, when a person
 * reads the output. Git's arguments need no parser, and doing without one halves the time to start.
 */
final class GitDiff {
  // Git gives a path; a file, a hash and a mode for each version; and perhaps a new path.
  private static final int OLD_FILE = 1;
  private static final int NEW_FILE = 4;
  private static final int NEW_PATH = 7;

  private GitDiff() {}

  static boolean isCalledBy(String[] args) {
    return args.length - 2 >= NEW_PATH && args[0].equals("git") && args[1].equals("diff");
  }

  static int run(List<String> arguments, PrintStream out, PrintStream err) {
    String oldPath = arguments.get(0);
    String path = arguments.size() > NEW_PATH ? arguments.get(NEW_PATH) : oldPath;
    try {
      byte[] old = read(arguments.get(OLD_FILE));
      byte[] now = read(arguments.get(NEW_FILE));
      if (path.endsWith(".asset") && (Preamble.isBinaryAsset(old) || Preamble.isBinaryAsset(now))) {
        return SceneLink.ERROR; // No setting makes a terrain text, and Git says that it differs.
      }
      List<Change> changes = SceneDiff.between(old, now, AssetNames.around(Path.of(path)));
      out.println("diff --scenelink a/" + oldPath + " b/" + path);
      ChangeLines.print(changes, ChangeLines.suitsColor(), out);
      if (changes.isEmpty()) {
        out.println("No object has changed.");
      }
      return SceneLink.SUCCESS;
    } catch (IOException | MalformedSceneException | InvalidPathException e) {
      err.println("scenelink: " + path + " is shown by lines: " + e.getMessage());
      return SceneLink.ERROR;
    }
  }

  private static byte[] read(String file) throws IOException {
    return file.equals("/dev/null") || file.equals("nul")
        ? new byte[0]
        : SizeLimit.read(Path.of(file));
  }
}
