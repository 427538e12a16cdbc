package dev.scenelink.check.internal.rename;

import dev.scenelink.levels.internal.folder.OldNames;
import dev.scenelink.levels.internal.folder.Renamed;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says how each path is spelt once a level has moved. A null means that it stays as it is. */
final class Move {
  private final String from;
  private final String to;
  private final Drafts drafts;
  private final OldNames names;
  private final boolean isFound;
  private final List<String> maps;
  private final Map<String, Optional<String>> endings = new HashMap<>();

  /**
   * The {@code drafts} have the level at its new path, and its old one noted.
   *
   * @param isFound whether somebody else has moved it, and may have mended some of its paths
   * @param maps the others that the end of a path might be taken for
   */
  Move(String from, String to, Drafts drafts, boolean isFound, List<String> maps) {
    this.maps = maps;
    this.from = from;
    this.to = to;
    this.drafts = drafts;
    this.isFound = isFound;
    this.names = drafts.oldNames(FilePaths.parent(to));
  }

  boolean leavesFolder() {
    return !FilePaths.parent(from).equals(FilePaths.parent(to));
  }

  /** A path in a file that stays where it is. */
  @Nullable String inOther(String file, String written) {
    String folder = FilePaths.parent(file);
    return isPath(written) && isLevels(FilePaths.resolve(folder, written))
        ? spell(folder, written, to)
        : null;
  }

  /** A path in the level itself, which starts at the folder that it leaves. */
  @Nullable String inMoved(String written) {
    String folder = FilePaths.parent(to);
    String meant = FilePaths.resolve(FilePaths.parent(from), written);
    if (!isPath(written) || (isFound && !exists(meant))) {
      return inOther(to, written);
    }
    String target = isLevels(meant) ? to : meant;
    // The shortest way stays the shortest, so that a move there and back changes nothing.
    return written.equals(FilePaths.relativize(FilePaths.parent(from), meant))
        ? FilePaths.relativize(folder, target)
        : spell(folder, written, target);
  }

  /** The same for a link, which may have come to its {@code target} from a still older folder. */
  @Nullable String inMoved(String written, @Nullable String target) {
    return target == null || isFound || exists(FilePaths.resolve(FilePaths.parent(from), written))
        ? inMoved(written)
        : spell(FilePaths.parent(to), written, target);
  }

  /** Whether an editor has saved the level in its new folder, to judge by one of its paths. */
  boolean startsAtNewFolder(String written) {
    return isPath(written)
        && exists(FilePaths.resolve(FilePaths.parent(to), written))
        && !exists(FilePaths.resolve(FilePaths.parent(from), written));
  }

  private static boolean isPath(String written) {
    return !written.isBlank() && !FilePaths.isRemote(written) && !written.startsWith(":");
  }

  private boolean isLevels(String path) {
    Renamed level = names.at(path);
    return level != null && level.path.equals(to) && names.whyTaken(path) == null;
  }

  private boolean exists(String path) {
    return drafts.has(path) || names.at(path) != null;
  }

  /** It keeps what it can of the way in which the path was written. */
  private static @Nullable String spell(String folder, String written, String target) {
    String meant = FilePaths.resolve(folder, written);
    if (Document.same(meant, target)) {
      return null;
    } else if (FilePaths.parent(meant).equals(FilePaths.parent(target))) {
      int name = Math.max(written.lastIndexOf('/'), written.lastIndexOf('\\')) + 1;
      return written.substring(0, name) + FilePaths.name(target);
    }
    String path = FilePaths.isAbsolute(written) ? target : FilePaths.relativize(folder, target);
    return written.contains("\\") && !written.contains("/") ? path.replace('/', '\\') : path;
  }

  /** A text that gives only the end of the level's path, with or without the extension. */
  @Nullable String ending(String written) {
    return endings.computeIfAbsent(written, it -> Optional.ofNullable(newEnding(it))).orElse(null);
  }

  private @Nullable String newEnding(String written) {
    String climb = written.replaceFirst("(?s)^((?:\\.{0,2}[/\\\\])*+).*", "$1");
    String rest = FilePaths.normalize(written.substring(climb.length()));
    boolean hasExtension = FilePaths.mayBeMap(rest);
    String old = hasExtension ? FilePaths.withoutExtension(rest) : rest;
    String whole = FilePaths.withoutExtension(to);
    if (endsIn(to, old)
        && (!hasExtension || FilePaths.extension(rest).equals(FilePaths.extension(to)))) {
      return null;
    }
    // A game may put the text after a folder of its own, so that folder stays the start.
    List<String> steps = Arrays.asList(whole.split("/", -1));
    String base =
        from.substring(0, Math.max(0, FilePaths.withoutExtension(from).length() - old.length()));
    boolean keepsStart = old.contains("/") && endsIn(from, old) && to.startsWith(base);
    int count = (keepsStart ? whole.substring(base.length()) : old).split("/", -1).length;
    String end;
    do {
      end = String.join("/", steps.subList(Math.max(1, steps.size() - count), steps.size()));
    } while (isShared(end) && ++count < steps.size());
    // A game that writes its maps' names in capitals has them for an enum's constants.
    boolean hasCapitals =
        !old.equals(old.toLowerCase(Locale.ROOT)) && old.equals(old.toUpperCase(Locale.ROOT));
    end =
        hasCapitals && !FilePaths.withoutExtension(from).endsWith(old)
            ? end.toUpperCase(Locale.ROOT)
            : end;
    String text = climb + end + (hasExtension ? to.substring(whole.length()) : "");
    return written.contains("\\") ? text.replace('/', '\\') : text;
  }

  private boolean isShared(String end) {
    return maps.stream().anyMatch(map -> endsIn(map, end));
  }

  private static boolean endsIn(String path, String end) {
    return Names.fold(FilePaths.withoutExtension(path)).endsWith("/" + Names.fold(end));
  }
}
