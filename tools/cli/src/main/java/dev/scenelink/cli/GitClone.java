package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.git.Git;
import dev.scenelink.io.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** What SceneLink keeps in the {@code .git} of the current clone. It writes nothing outside it. */
final class GitClone {
  static final List<String> HOOKS =
      List.of("post-merge", "post-rewrite", "post-commit", "post-checkout");

  private static final String RUN = "run.sh";

  /** The option that the variable names, with or without its dashes. */
  private static final String CHOSEN_SIDE = " ${SCENELINK_MERGE:+--${SCENELINK_MERGE#--}}";

  private static final List<String> SCRIPTS = List.of(RUN, "diff.sh", "hook.sh");
  private static final String EMPTY_HOOK = "#!/bin/sh\n";
  private static final Pattern SHELL_SCRIPT = Pattern.compile("#!.*[/ ](ba|da|k|z)?sh\\b.*\n");

  /** It has no double quote, since Java cannot pass one to a program on Windows. */
  private static final String START =
      "set -f; IFS=; sh $(git rev-parse --git-common-dir)/scenelink/";

  final Git git;
  private final Path folder;

  private GitClone(Git git) throws IOException {
    this.git = git;
    folder = git.folder().resolve(ask("rev-parse", "--git-common-dir"));
  }

  static GitClone here() throws IOException {
    // Going up by Git's relative path keeps a folder's name out of the platform's charset.
    Git here = new Git(Path.of(""));
    byte[] inside = here.tryRun("rev-parse", "--is-inside-work-tree");
    SceneLink.refuseIf(
        inside == null || !text(inside).equals("true"),
        "this folder is in no Git work tree; run it in your game's repository");
    return new GitClone(new Git(Path.of(text(here.run("rev-parse", "--show-cdup")))));
  }

  /** Sets up the drivers, given the words with which {@code sh} starts SceneLink. */
  void addDrivers(String scenelink) throws IOException {
    Path scripts = Files.createDirectories(folder.resolve("scenelink"));
    for (String name : SCRIPTS) {
      try (InputStream in = Objects.requireNonNull(GitClone.class.getResourceAsStream(name))) {
        String end = name.equals(RUN) ? "exec " + scenelink + " \"$@\"\n" : "";
        AtomicFiles.write(
            scripts.resolve(name), (new String(in.readAllBytes(), UTF_8) + end).getBytes(UTF_8));
      }
    }
    // What SceneLink cannot read is merged by lines, and counts as a conflict even if that is
    // clean. A Java that cannot start exits with 1 too, but leaves no marker.
    String merge =
        START
            + RUN
            + " merge --marker-size=%L --name=%P"
            + CHOSEN_SIDE
            + " -- %O %A %B"
            + " || { [ $? = 1 ] && grep -q '^<.* ours' %A"
            + " || git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B; exit 1; }";
    git.run("config", "--local", "--replace-all", "diff.scenelink.command", START + "diff.sh");
    git.run("config", "--local", "--replace-all", "merge.scenelink.name", "SceneLink");
    git.run("config", "--local", "--replace-all", "merge.scenelink.driver", merge);
    // Git merges two common ancestors into one first. Settling that merge would pick a side
    // blindly.
    String unsettled = merge.replace(CHOSEN_SIDE, "");
    git.run("config", "--local", "--replace-all", "merge.scenelink.recursive", "scenelink-base");
    git.run("config", "--local", "--replace-all", "merge.scenelink-base.driver", unsettled);
  }

  /** Gives the scenes to the drivers, by the rules that the work tree has now. */
  GitAttributes claimScenes() throws IOException {
    List<String> unityFiles = list("*.unity", "*.prefab", "*ProjectVersion.txt");
    GitAttributes attributes = new GitAttributes(!unityFiles.isEmpty());
    attributes.read("", read(personalAttributes()));
    List<String> files = list(".gitattributes", "*/.gitattributes");
    files.sort(Comparator.comparingInt(String::length));
    for (String name : files) {
      Path rules = git.folder().resolve(new String(name.getBytes(ISO_8859_1), UTF_8));
      attributes.read(name.substring(0, name.lastIndexOf('/') + 1), read(rules));
    }
    Path file = Files.createDirectories(folder.resolve("info")).resolve("attributes");
    String text = read(file);
    String own = GitAttributes.aboveOurs(text);
    write(
        file,
        attributes.read("", own).after(own)
            + GitAttributes.withoutOurs(text).substring(own.length()));
    return attributes;
  }

  /** Returns the line by which a hook runs SceneLink. It leaves the hook its standard input. */
  static String lineFor(String hook) {
    return "(s=$(git rev-parse --git-common-dir)/scenelink/hook.sh; [ ! -e \"$s\" ] || sh \"$s\" "
        + hook
        + " \"$@\") </dev/null || true\n";
  }

  /**
   * Has a hook run SceneLink before all that it does already, and returns false if it cannot: a
   * hook that is no shell script, or that other clones share, is not changed.
   */
  boolean addHook(String hook) throws IOException {
    Path file = git.folder().resolve(ask("rev-parse", "--git-path", "hooks/" + hook));
    boolean exists = Files.exists(file);
    String text = exists ? read(file) : EMPTY_HOOK;
    if (text.contains(lineFor(hook))) {
      return true;
    }
    if (git.tryRun("config", "core.hooksPath") != null
        || Files.isSymbolicLink(folder.resolve("hooks"))
        || Files.isSymbolicLink(file)
        || (exists && !Files.isExecutable(file))
        || !SHELL_SCRIPT.matcher(text).lookingAt()) {
      return false;
    }
    int secondLine = text.indexOf('\n') + 1;
    Files.createDirectories(folder.resolve("hooks"));
    write(file, text.substring(0, secondLine) + lineFor(hook) + text.substring(secondLine));
    return exists || file.toFile().setExecutable(true, false);
  }

  /** Takes out all that the other methods have put in. */
  void removeAll() throws IOException {
    Path attributes = folder.resolve("info/attributes");
    if (Files.exists(attributes)) {
      write(attributes, GitAttributes.withoutOurs(read(attributes)));
    }
    for (String section : List.of("diff.scenelink", "merge.scenelink", "merge.scenelink-base")) {
      git.tryRun("config", "--local", "--remove-section", section);
    }
    for (String hook : HOOKS) {
      Path file = folder.resolve("hooks").resolve(hook);
      String text = Files.isSymbolicLink(file) ? "" : read(file);
      if (text.equals(EMPTY_HOOK + lineFor(hook))) {
        Files.delete(file);
      } else if (text.contains(lineFor(hook))) {
        write(file, text.replace(lineFor(hook), ""));
      }
    }
    for (String name : SCRIPTS) {
      Files.deleteIfExists(folder.resolve("scenelink").resolve(name));
    }
    Files.deleteIfExists(folder.resolve("scenelink"));
  }

  String ask(String... arguments) throws IOException {
    return text(git.run(arguments));
  }

  private Path personalAttributes() throws IOException {
    byte[] chosen = git.tryRun("config", "--path", "core.attributesFile");
    if (chosen != null) {
      return git.folder().resolve(text(chosen));
    }
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return Path.of(
        System.getenv().getOrDefault("XDG_CONFIG_HOME", home + "/.config"), "git", "attributes");
  }

  /** Lists the files that Git has or could have, with one character for each byte of a name. */
  private List<String> list(String... patterns) throws IOException {
    List<String> command = new ArrayList<>(List.of("ls-files", "-zco", "--exclude-standard", "--"));
    command.addAll(List.of(patterns));
    String names = new String(git.run(command.toArray(String[]::new)), ISO_8859_1);
    return new ArrayList<>(
        Pattern.compile("\0").splitAsStream(names).filter(name -> !name.isEmpty()).toList());
  }

  private static String read(Path file) throws IOException {
    return Files.isRegularFile(file) ? Files.readString(file, ISO_8859_1) : "";
  }

  private static void write(Path file, String text) throws IOException {
    AtomicFiles.write(file, text.getBytes(ISO_8859_1));
  }

  private static String text(byte[] printed) {
    return new String(printed, UTF_8).strip();
  }
}
