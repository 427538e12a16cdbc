package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.check.Check;
import dev.scenelink.check.Problem;
import dev.scenelink.scenes.SceneCheck;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Reports broken links and duplicate IDs in scenes of every format.")
final class CheckCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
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

  @Option(
      names = "--fix",
      description = "First give links the new address of a target that has moved.")
  private boolean fix;

  @Option(
      names = "--drop-notes",
      description = "As --fix, then drop the forwarding notes, which old save games may need.")
  private boolean dropNotes;

  @Option(
      names = "--stdin-paths",
      description = "Read more paths from standard input: UTF-8, one to a line or ended by NUL.")
  private boolean stdinPaths;

  @Option(names = "--json", description = "Print one JSON object in place of the lines.")
  private boolean json;

  @Mixin private ReadingOptions reading = new ReadingOptions();

  private final InputStream in;
  private final PrintStream out;
  private final PrintStream err;

  CheckCommand(InputStream in, PrintStream out, PrintStream err) {
    this.in = in;
    this.out = out;
    this.err = err;
  }

  @Override
  public Integer call() throws IOException {
    SceneLink.refuseIf(paths.isEmpty() && !stdinPaths, "Missing required parameter: 'PATH'");
    if (stdinPaths) {
      paths.addAll(PathList.read(in));
    }
    Check check = reading.read(paths);
    SceneLink.refuseIf(copy == null && sceneId != null, "--scene-id needs --new-ids FILE");
    PrintStream changes = json ? err : out;
    if (copy != null) {
      int replaced = renew(SceneCheck.of(check.files()), copy);
      changes.println(copy + ": " + replaced + (replaced == 1 ? " new ID" : " new IDs"));
      check = reading.read(paths);
    }
    List<Path> fixed = dropNotes ? check.fixAndDropNotes() : fix ? check.fix() : List.of();
    if (!fixed.isEmpty()) {
      fixed.forEach(file -> changes.println(file + ": fixed"));
      check = reading.read(paths);
    }
    if (json) {
      check.writeReport(new OutputStreamWriter(out, UTF_8));
    } else {
      print(check);
    }
    return check.passed() ? SceneLink.SUCCESS : SceneLink.FINDINGS;
  }

  private void print(Check check) {
    check.problems().forEach(out::println);
    out.println(check.summary());
    if (check.problems().stream().anyMatch(CheckCommand::needsNewIds)) {
      out.println("For a copied file, add --new-ids FILE --scene-id ID.");
      out.println("For a copied object, add --new-ids FILE:LINE.");
    }
  }

  private int renew(SceneCheck check, String place) throws IOException {
    Matcher object = Pattern.compile("(.+):(\\d{1,9})").matcher(place);
    if (!object.matches()) {
      return check.renewScene(Path.of(place), sceneId);
    }
    SceneLink.refuseIf(sceneId != null, "--scene-id is for a whole file; leave out the line");
    return check.renewObject(Path.of(object.group(1)), Integer.parseInt(object.group(2)));
  }

  private static boolean needsNewIds(Problem problem) {
    return problem.cause().startsWith("duplicate_")
        && FileKinds.hasExtension(problem.file(), ".scene");
  }
}
