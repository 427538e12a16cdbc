package dev.scenelink.canonicalizer.internal.watch;

import static dev.scenelink.canonicalizer.internal.git.Repository.composed;
import static dev.scenelink.canonicalizer.internal.git.Repository.workTreeOf;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.files.UnityProject;
import dev.scenelink.canonicalizer.internal.git.Git;
import dev.scenelink.canonicalizer.internal.project.Form.Rewrite;
import dev.scenelink.canonicalizer.internal.project.Guard;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Objects to the files that are just as Git's index has them, which is how a merge, or a checkout
 * of files from another branch, leaves them. Rewriting one would make a change that nobody asked
 * for. Git is asked once for each work tree, so an instance serves one round of files.
 */
final class GitCheckouts implements Guard {
  private static final String LINK = "gitdir:";

  private final Map<Path, Set<String>> untouchedByWorkTree = new HashMap<>();

  /** Whether Git is changing the work tree around a file. It writes its index last. */
  static boolean isUnderWay(Path file) throws IOException {
    Path workTree = file.getParent();
    while (workTree != null && !Files.exists(workTree.resolve(".git"))) {
      workTree = workTree.getParent();
    }
    if (workTree == null) {
      return false;
    }
    Path git = workTree.resolve(".git");
    if (Files.isRegularFile(git)) {
      // A submodule or a second work tree names the folder that holds its index.
      git = workTree.resolve(Files.readString(git).replace(LINK, "").strip());
    }
    return Files.exists(git.resolve("index.lock"), LinkOption.NOFOLLOW_LINKS);
  }

  @Override
  public String objection(Path path, ScannedFile file, Rewrite rewrite) throws IOException {
    Path workTree = workTreeOf(path);
    if (workTree == null) {
      return "";
    }
    Set<String> untouched = untouchedByWorkTree.computeIfAbsent(workTree, GitCheckouts::untouched);
    return untouched.contains(composed(UnityProject.relativeName(workTree, path)))
        ? "it is as Git checked it out"
        : "";
  }

  /** Lists the scenes and prefabs that are in conflict, or tracked and not modified. */
  private static Set<String> untouched(Path workTree) {
    Set<String> untouched = new HashSet<>();
    Set<String> modified = new HashSet<>();
    Set<String> unmerged = new HashSet<>();
    for (String entry : listFiles(workTree).split("\0", -1)) {
      if (entry.length() > 2) {
        char tag = entry.charAt(0);
        (tag == 'C' ? modified : tag == 'M' ? unmerged : untouched)
            .add(composed(entry.substring(2)));
      }
    }
    untouched.removeAll(modified);
    untouched.addAll(unmerged);
    return untouched;
  }

  private static String listFiles(Path workTree) {
    ProcessBuilder git = Git.ofWorkTree(workTree, "ls-files", "-z", "-t", "-c", "-m", "--");
    git.command().addAll(List.of(":(icase)*.unity", ":(icase)*.prefab", ":(icase)*.scene"));
    try (InputStream out = git.start().getInputStream()) {
      return new String(out.readAllBytes(), UTF_8);
    } catch (IOException e) {
      return ""; // Asking for the committed version has reported that already.
    }
  }
}
