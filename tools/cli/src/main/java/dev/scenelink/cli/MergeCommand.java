package dev.scenelink.cli;

import dev.scenelink.canonicalizer.AssetNames;
import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.MergeOptions;
import dev.scenelink.canonicalizer.SceneMerge;
import dev.scenelink.canonicalizer.internal.text.Preamble;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.io.AtomicFiles;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "merge",
    description = "Merges two versions of a .scene file or a text asset of Unity's, over OURS.",
    exitCodeList = {
      "0:A clean merge",
      "1:Conflicts, which are marked in OURS",
      "2:An error; OURS is untouched"
    })
final class MergeCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "BASE", description = "The common ancestor.")
  private Path base = Path.of("");

  @Parameters(index = "1", paramLabel = "OURS", description = "Our version, which gets the result.")
  private Path ours = Path.of("");

  @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
  private Path theirs = Path.of("");

  @Option(names = "--ours", description = "Settle conflicts for our side; keep all else from both.")
  private boolean preferOurs;

  @Option(names = "--theirs", description = "Settle conflicts for their side.")
  private boolean preferTheirs;

  @Option(
      names = "--marker-size",
      paramLabel = "N",
      description = "The length of a conflict marker.")
  private int markerSize = 7;

  @Option(
      names = "--name",
      paramLabel = "PATH",
      description = "The file's path, where OURS is a copy.")
  private @Nullable String name;

  private final PrintStream err;

  MergeCommand(PrintStream err) {
    this.err = err;
  }

  @Override
  public Integer call() throws IOException {
    SceneLink.refuseIf(preferOurs && preferTheirs, "choose one of --ours and --theirs");
    for (Path file : List.of(base, ours, theirs)) {
      SceneLink.refuseIf(Files.isDirectory(file), file + " is a folder; name three files");
    }
    String path = name == null ? ours.toString() : name;
    MergeOptions options =
        MergeOptions.defaults().withMarkerSize(markerSize).withAssetNames(namesAround(path));
    if (preferOurs || preferTheirs) {
      options = preferOurs ? options.preferringOurs() : options.preferringTheirs();
    }
    try {
      byte[] ourText = SizeLimit.read(ours);
      byte[] baseText = SizeLimit.read(base);
      byte[] theirText = SizeLimit.read(theirs);
      if (Preamble.isBinaryAsset(ourText) || Preamble.isBinaryAsset(theirText)) {
        return takeWhole(path, baseText, ourText, theirText);
      }
      SceneMerge merge = SceneMerge.of(baseText, ourText, theirText, options);
      AtomicFiles.rewrite(ours, ourText, merge.text());
      String label =
          merge.isClean() ? "settled for " + (preferOurs ? "ours" : "theirs") : "conflict";
      merge.conflicts().forEach(conflict -> err.println(path + ": " + label + ": " + conflict));
      merge.notes().forEach(note -> err.println(path + ": note: " + note));
      return merge.isClean() ? SceneLink.SUCCESS : SceneLink.FINDINGS;
    } catch (MalformedSceneException e) {
      err.println(path + ": not merged: " + e.getMessage());
    } catch (OutOfMemoryError e) {
      err.println(path + ": not merged: too large for Java's heap; give it more, as in -Xmx4g");
    }
    return SceneLink.ERROR;
  }

  /** Unity keeps lighting, terrains and navigation meshes binary, even under Force Text. */
  private int takeWhole(String path, byte[] baseBytes, byte[] ourBytes, byte[] theirBytes)
      throws IOException {
    boolean weChanged = !Arrays.equals(baseBytes, ourBytes);
    if (Arrays.equals(baseBytes, theirBytes) || Arrays.equals(ourBytes, theirBytes)) {
      return SceneLink.SUCCESS;
    }
    if (weChanged && !preferOurs && !preferTheirs) {
      err.println(
          path + ": not merged: it is binary, so take one side whole, with --ours or --theirs");
      return SceneLink.ERROR;
    }
    if (!weChanged || preferTheirs) {
      AtomicFiles.rewrite(ours, ourBytes, theirBytes);
    }
    if (weChanged) {
      String side = preferOurs ? "ours" : "theirs";
      err.println(path + ": settled for " + side + ": it is binary, and was taken whole");
    }
    return SceneLink.SUCCESS;
  }

  private static AssetNames namesAround(String path) {
    try {
      return AssetNames.around(Path.of(path));
    } catch (InvalidPathException e) {
      return AssetNames.none(); // A name that this locale cannot spell need not stop the merge.
    }
  }
}
