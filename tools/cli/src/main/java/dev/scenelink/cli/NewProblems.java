package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.git.Git;
import dev.scenelink.canonicalizer.internal.git.Repository;
import dev.scenelink.check.Check;
import dev.scenelink.check.CheckOptions;
import dev.scenelink.check.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The errors that a work tree has and an earlier revision had not. Git merges each file alone, so
 * only a check of all of them sees a link whose target the other side has deleted.
 */
final class NewProblems {
  /** The files that a check may read. */
  private static final Pattern READ =
      Pattern.compile(
          "(?is).*(\\.(scene|unity|prefab|asset|meta|j3o|json|xml|t[ms][xj]|t[xj]|world|tiled-project"
              + "|ldtkl?|gltf|glb)|scenelink\\.properties|ProjectVersion\\.txt)");

  private NewProblems() {}

  /** Returns a line for each error, with paths that start at the root of the work tree. */
  static List<String> since(String revision, Git git) throws IOException {
    byte[] names = git.run("diff", "--name-only", "--no-renames", "-z", revision, "--");
    Set<String> changed =
        new HashSet<>(List.of(Repository.composed(new String(names, UTF_8)).split("\0", -1)));
    if (changed.stream().noneMatch(READ.asMatchPredicate())) {
      return List.of();
    }
    try (Repository repository = new Repository(git.folder().toRealPath())) {
      Map<String, String> earlier = repository.filesOf(revision);
      List<Problem> errors = errorsIn(repository.workTree);
      errors.removeIf(
          error -> {
            String name = repository.nameOf(error.file());
            return !earlier.containsKey(name) && !changed.contains(name); // Git does not have it.
          });
      Map<String, Integer> known =
          errors.isEmpty() ? new HashMap<>() : countErrors(repository, earlier, changed);
      List<String> lines = new ArrayList<>();
      for (Problem error : errors) {
        String line = describe(error, repository.workTree);
        if (known.merge(withoutLineNumbers(line), -1, Integer::sum) < 0) {
          lines.add(line);
        }
      }
      return lines;
    }
  }

  /** Checks a copy of the earlier revision, and counts how often it has each error. */
  private static Map<String, Integer> countErrors(
      Repository repository, Map<String, String> files, Set<String> changed) throws IOException {
    Path root = Files.createTempDirectory("scenelink").toRealPath();
    try {
      for (Map.Entry<String, String> file : files.entrySet()) {
        String name = file.getKey();
        Path copy = root.resolve(name).normalize();
        if (READ.matcher(name).matches() && copy.startsWith(root)) {
          Files.createDirectories(copy.resolveSibling(".").normalize());
          Path current = repository.workTree.resolve(name);
          String hash = file.getValue();
          if (changed.contains(name)) {
            Files.write(copy, repository.textOf(repository.stored(hash), hash, name));
          } else if (Files.exists(current)) {
            Files.copy(current, copy);
          }
        }
      }
      Map<String, Integer> counts = new HashMap<>();
      for (Problem error : errorsIn(root)) {
        counts.merge(withoutLineNumbers(describe(error, root)), 1, Integer::sum);
      }
      return counts;
    } finally {
      try (Stream<Path> all = Files.walk(root)) {
        all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  private static List<Problem> errorsIn(Path root) throws IOException {
    List<Problem> errors =
        new ArrayList<>(
            Check.of(List.of(root), CheckOptions.defaults().withUnity(true)).problems());
    errors.removeIf(problem -> !problem.isError() || !problem.file().startsWith(root));
    return errors;
  }

  private static String describe(Problem error, Path root) {
    String start = root + File.separator;
    return error.toString().replace(start, "").replace(start.replace('\\', '/'), "");
  }

  private static String withoutLineNumbers(String line) {
    return line.replaceAll("(:|line )\\d+", "");
  }
}
