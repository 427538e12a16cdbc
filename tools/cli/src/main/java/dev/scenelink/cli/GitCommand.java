package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.files.Git;
import dev.scenelink.io.AtomicFiles;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;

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
    // Going up by Git's relative path keeps a folder's name out of the platform's charset.
    Git here = new Git(Path.of(""));
    byte[] inside = here.tryRun("rev-parse", "--is-inside-work-tree");
    SceneLink.refuseIf(
        inside == null || !text(inside).equals("true"),
        "this folder is in no Git work tree; run it in your game's repository");
    Path top = Path.of(text(here.run("rev-parse", "--show-cdup")));
    Git git = new Git(top);
    configure(git);
    out.println("This clone now compares and merges scenes with SceneLink.");

    boolean unity =
        git.run(
                    "ls-files",
                    "-co",
                    "--exclude-standard",
                    "--",
                    "*.unity",
                    "*.prefab",
                    "*ProjectVersion.txt")
                .length
            > 0;
    Path file = top.resolve(".gitattributes");
    byte[] before = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    if (AtomicFiles.write(file, GitAttributes.withDrivers(before, unity))) {
      out.println("Commit .gitattributes, and have everyone run 'scenelink git install' once.");
    }
    for (String extension : GitAttributes.SCENES) {
      String rule = text(git.run("check-attr", "merge", "--", "any." + extension));
      if (!rule.endsWith(": scenelink")) {
        out.println(
            "*."
                + extension
                + " is not merged by SceneLink: a rule for Git LFS, binary files or another driver wins.");
      }
    }
    return SceneLink.SUCCESS;
  }

  private static void configure(Git git) throws IOException, URISyntaxException {
    String scenelink = ownCommand();
    // No double quote may be in these, since Java cannot pass one to a program on Windows.
    String diff =
        "f() { set -f; IFS=; "
            + scenelink
            + " git diff $@ || git --no-pager diff --no-index --no-ext-diff -- $2 $5 || true; }; f";
    // What SceneLink cannot read is merged by lines, and counts as a conflict even if that is
    // clean. A Java that cannot start exits with 1 too, but leaves no marker.
    String merge =
        scenelink.replace("%", "%%")
            + " merge --marker-size=%L --name=%P $SCENELINK_MERGE -- %O %A %B"
            + " || { [ $? = 1 ] && grep -q '^<.* ours' %A"
            + " || git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B; exit 1; }";
    git.run("config", "--local", "--replace-all", "diff.scenelink.command", diff);
    git.run("config", "--local", "--replace-all", "merge.scenelink.name", "SceneLink");
    git.run("config", "--local", "--replace-all", "merge.scenelink.driver", merge);
    // Git merges two common ancestors into one first. Settling that merge would pick a side
    // blindly.
    String unsettled = merge.replace(" $SCENELINK_MERGE", "");
    git.run("config", "--local", "--replace-all", "merge.scenelink.recursive", "scenelink-base");
    git.run("config", "--local", "--replace-all", "merge.scenelink-base.driver", unsettled);
    // The recipe of version 1.0 set this, and it hides a prefab's new IDs.
    git.tryRun("config", "--local", "--unset-all", "diff.scenelink.textconv", "canonicalize");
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

  private static String text(byte[] printed) {
    return new String(printed, UTF_8).strip();
  }
}
