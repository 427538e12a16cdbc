package dev.scenelink.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "git", description = "Sets up Git to compare and merge scenes with SceneLink.")
final class GitCommand {
  private final PrintStream out;

  GitCommand(PrintStream out) {
    this.out = out;
  }

  @Command(
      name = "install",
      description = "Sets up diff and merge in the current repository. Run it once in each clone.")
  int install() throws IOException, URISyntaxException {
    GitClone clone = GitClone.here();
    clone.addDrivers(ownCommand());
    GitAttributes attributes = clone.claimScenes();
    out.println("This clone now compares and merges scenes with SceneLink.");
    if (attributes.namesUnitysDriver()) {
      out.println("Here it takes the place of UnityYAMLMerge, which other clones go on using.");
    }
    for (String extension : GitAttributes.SCENES) {
      if (!clone.ask("check-attr", "merge", "--", "any." + extension).endsWith(": scenelink")) {
        out.println(
            "*."
                + extension
                + " is not merged by SceneLink: a rule for Git LFS or binary files wins.");
      }
    }
    for (String hook : GitClone.HOOKS) {
      if (!clone.addHook(hook)) {
        out.println(
            "The hook "
                + hook
                + " is shared, turned off or no shell script, and was not changed."
                + " To hear of links that a merge breaks, have it run:");
        out.print("  " + GitClone.lineFor(hook));
      }
    }
    return SceneLink.SUCCESS;
  }

  @Command(name = "uninstall", description = "Takes out all that 'git install' put in this clone.")
  int uninstall() throws IOException {
    GitClone.here().removeAll();
    out.println("This clone no longer uses SceneLink.");
    return SceneLink.SUCCESS;
  }

  /** Git's hook runs this when the rules for binary files may have changed. */
  @Command(name = "after-checkout", hidden = true)
  void afterCheckout() throws IOException {
    GitClone.here().claimScenes();
  }

  /** Git's hooks run this. The merge may also have brought new rules for binary files. */
  @Command(name = "after-merge", hidden = true)
  int afterMerge(@Parameters(paramLabel = "BEFORE") String before) throws IOException {
    GitClone clone = GitClone.here();
    clone.claimScenes();
    List<String> problems = NewProblems.since(before, clone.git);
    if (problems.isEmpty()) {
      return SceneLink.SUCCESS;
    }
    out.println("scenelink: these problems came with the merge; mend them before you push:");
    problems.forEach(out::println);
    return SceneLink.FINDINGS;
  }

  /** Returns the words that start this program as it was started now. */
  private static String ownCommand() throws URISyntaxException {
    String launcher = System.getProperty("scenelink.launcher");
    if (launcher != null) {
      return "sh " + quote(Path.of(launcher));
    }
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Path jar = Path.of(SceneLink.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return quote(java) + " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar " + quote(jar);
  }

  /** Git runs its drivers with {@code sh}, also on Windows. */
  private static String quote(Path path) {
    String slashed = path.toString().replace(path.getFileSystem().getSeparator(), "/");
    return "'" + slashed.replace("'", "'\\''") + "'";
  }
}
