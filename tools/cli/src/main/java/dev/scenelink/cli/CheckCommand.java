package dev.scenelink.cli;

import dev.scenelink.canonicalizer.SceneFiles;
import dev.scenelink.scenes.Finding;
import dev.scenelink.scenes.SceneCheck;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Reports broken links and duplicate IDs in .scene files.")
final class CheckCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Files and folders, which should hold all of the game's scenes.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--new-ids",
      paramLabel = "FILE[:LINE]",
      description = "First give new IDs to a copied file, or to the copied object at a line.")
  private @Nullable String copy;

  @Option(
      names = "--scene-id",
      paramLabel = "ID",
      description = "With --new-ids FILE, the copy's new scene id.")
  private @Nullable String sceneId;

  private final PrintStream out;

  CheckCommand(PrintStream out) {
    this.out = out;
  }

  /** No files is a mistake in the paths, and must not pass for a clean result. */
  static List<Path> scenesIn(List<Path> paths) throws IOException {
    List<Path> files = SceneFiles.findBuiltIn(paths);
    SceneLink.refuseIf(files.isEmpty(), "there is no .scene file in " + paths);
    return files;
  }

  @Override
  public Integer call() throws IOException {
    List<Path> files = scenesIn(paths);
    SceneLink.refuseIf(copy == null && sceneId != null, "--scene-id needs --new-ids FILE");
    if (copy != null) {
      out.println(copy + ": " + counted(renew(SceneCheck.of(files), copy), "new ID"));
    }
    List<Finding> findings = SceneCheck.of(files).findings();
    findings.forEach(out::println);
    out.println(counted(files.size(), "scene") + ": " + counted(findings.size(), "problem"));
    if (findings.stream().anyMatch(CheckCommand::isDuplicate)) {
      out.println("For a copied file, add --new-ids FILE --scene-id ID.");
      out.println("For a copied object, add --new-ids FILE:LINE.");
    }
    return findings.isEmpty() ? SceneLink.SUCCESS : SceneLink.FINDINGS;
  }

  private int renew(SceneCheck check, String place) throws IOException {
    Matcher object = Pattern.compile("(.+):(\\d{1,9})").matcher(place);
    if (!object.matches()) {
      return check.renewScene(Path.of(place), sceneId);
    }
    SceneLink.refuseIf(sceneId != null, "--scene-id is for a whole file; leave out the line");
    return check.renewObject(Path.of(object.group(1)), Integer.parseInt(object.group(2)));
  }

  private static boolean isDuplicate(Finding finding) {
    return finding.kind() == Finding.Kind.DUPLICATE_ID
        || finding.kind() == Finding.Kind.DUPLICATE_SCENE;
  }

  private static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
