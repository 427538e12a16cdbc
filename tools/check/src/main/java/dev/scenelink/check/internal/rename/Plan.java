package dev.scenelink.check.internal.rename;

import static dev.scenelink.scenes.internal.survey.Wording.quote;
import static dev.scenelink.scenes.internal.survey.Wording.slashed;

import dev.scenelink.levels.internal.folder.OldNames;
import dev.scenelink.levels.internal.folder.Renamed;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.SettingsText;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a rename will do to the disk, and tell the user. */
final class Plan {
  final Steps steps = new Steps();
  final List<String> lines = new ArrayList<>();
  final Path here;

  /** What each file will hold after the steps so far. */
  private final Map<String, byte[]> written = new HashMap<>();

  /** Paths are given and shown from the folder {@code here}. */
  Plan(Path here) {
    this.here = here.toAbsolutePath().normalize();
  }

  String absolute(String given) {
    return slashed(here.resolve(given).normalize());
  }

  String shown(String path) {
    return FilePaths.relativize(slashed(here), path);
  }

  void say(String path, String what) {
    lines.add(shown(path) + ": " + what);
  }

  IllegalArgumentException refusal(String path, String why) {
    return new IllegalArgumentException(shown(path) + ": " + why);
  }

  /** What a file holds after the steps so far, or null if there is no such file. */
  byte @Nullable [] current(String path) throws IOException {
    if (!written.containsKey(path) && Files.exists(Path.of(path))) {
      written.put(path, Files.readAllBytes(Path.of(path)));
    }
    return written.get(path);
  }

  void note(String file, Notes notes, @Nullable String leaving) throws IOException {
    write(file, notes.into(file, current(file), leaving));
  }

  void write(String file, byte[] bytes) throws IOException {
    steps.write(file, current(file), bytes);
    written.put(file, bytes);
  }

  /** Adds the step that gives a file its draft. */
  void rewrite(Drafts drafts, String file) throws IOException {
    steps.write(file, drafts.original(file), drafts.bytes(file));
    say(file, "rewritten");
  }

  /** Refuses to start while the settings file says that another rename was cut short. */
  void requireFinished(String settings, String from, String to) {
    Source disk = new Source(LevelFiles.disk());
    Map<String, String> values = disk.read(settings, SettingsText::read);
    String name = values == null ? null : values.get(OldNames.RENAMING);
    String leaving = name == null ? null : FilePaths.resolve(FilePaths.parent(settings), name);
    Renamed level =
        leaving == null ? null : new OldNames(disk, FilePaths.parent(settings)).at(leaving);
    if (leaving != null && level != null && !(leaving.equals(from) && level.path.equals(to))) {
      throw refusal(
          settings,
          "A rename was cut short. Finish it first: "
              + Wording.command("rename", shown(leaving), shown(level.path)));
    }
  }

  /**
   * Refuses the rename if a link that works would lead elsewhere after it.
   *
   * @param place gives a file's name, which is the same before and after
   * @param endBefore gives what a link leads to, or null if it is broken, as {@code endAfter} does
   */
  void requireSameLinks(
      List<Mention> before,
      List<Mention> after,
      Function<String, String> place,
      Function<Mention, @Nullable String> endBefore,
      Function<Mention, @Nullable String> endAfter) {
    Map<List<String>, Integer> counts = new HashMap<>();
    Map<List<String>, String> problems = new HashMap<>();
    for (Mention link : after) {
      List<String> holder = List.of(place.apply(link.file()), link.owner(), link.link().name());
      counts.merge(with(holder, endAfter.apply(link)), 1, Integer::sum);
      if (link.link().problem() != null) {
        problems.put(holder, " " + link.link().problem());
      }
    }
    for (Mention link : before) {
      List<String> holder = List.of(place.apply(link.file()), link.owner(), link.link().name());
      String end = endBefore.apply(link);
      if (end != null && counts.merge(with(holder, end), -1, Integer::sum) < 0) {
        throw new IllegalArgumentException(
            shown(link.file())
                + (link.link().line() > 0 ? ":" + link.link().line() : "")
                + ": The link "
                + quote(link.link().name())
                + " would no longer lead where it does."
                + problems.getOrDefault(holder, "")
                + " Nothing was renamed. Choose another name, or change that link first.");
      }
    }
  }

  private static List<String> with(List<String> holder, @Nullable String end) {
    List<String> whole = new ArrayList<>(holder);
    whole.add(end == null ? "" : end);
    return whole;
  }

  void sayWhoFollows(Collection<String> files) {
    for (String file : new TreeSet<>(files)) {
      say(file, "note: It still gives the old name, which goes on working.");
    }
  }
}
