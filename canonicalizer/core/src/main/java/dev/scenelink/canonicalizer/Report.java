package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.FileResult.Status;
import java.util.ArrayList;
import java.util.List;

/**
 * What became of each file in a run of {@link ProjectCanonicalizer}.
 *
 * <p>Only SceneLink makes these. Later releases may add components, so the constructor and record
 * patterns are not API.
 *
 * @param results one for each file, in order of path
 * @param warnings what the user should know or do besides, each as one line for people
 */
public record Report(List<FileResult> results, List<String> warnings) {
  /** Takes a sorted copy of the results. */
  public Report {
    List<FileResult> sorted = new ArrayList<>(results);
    sorted.sort((a, b) -> a.file().compareTo(b.file()));
    results = List.copyOf(sorted);
    warnings = List.copyOf(warnings);
  }

  /** Returns how many files have a status. */
  public int count(Status status) {
    int count = 0;
    for (FileResult result : results) {
      count += result.status() == status ? 1 : 0;
    }
    return count;
  }

  /** Returns one line for people, such as {@code 5 files: 2 rewritten, 3 unchanged}. */
  public String summary() {
    StringBuilder line = new StringBuilder();
    line.append(results.size()).append(results.size() == 1 ? " file" : " files");
    String separator = ": ";
    for (Status status : Status.values()) {
      if (count(status) > 0) {
        line.append(separator).append(count(status)).append(' ').append(status.words());
        separator = ", ";
      }
    }
    return line.toString();
  }
}
