package dev.scenelink.check.internal.rename;

import dev.scenelink.levels.internal.folder.OldNames;
import dev.scenelink.levels.internal.folder.Renamed;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The two paths of a level's rename, and how far it has got. What cannot be done is refused. */
final class Request {
  private static final Map<String, String> FORMATS =
      Map.of("tmx", "XML", "tmj", "JSON", "json", "JSON", "glb", "GLB", "gltf", "glTF");

  /** What Windows forbids, what would end a link's path, and what a link's reader trims. */
  private static final Pattern UNFIT =
      Pattern.compile("(?i)[<>:\"|?*\\\\]|\\.(tmx|tmj|json|glb|gltf|j3o)\\s*#|(^|/)\\s|\\s/");

  final String from;
  final String to;

  /** What the settings say of the level. */
  final @Nullable Renamed noted;

  /** Whether they have its new path already, and whether they say that the rename is not over. */
  final boolean isNoted;

  final boolean isCutShort;

  /** Whether the file is gone from the old path, and whether it is at both. */
  final boolean hasMoved;

  final boolean hasCopy;

  private final Plan plan;
  private final OldNames names;

  Request(Plan plan, String old, String now) {
    this.plan = plan;
    this.from = old;
    this.to = Files.isDirectory(Path.of(now)) ? FilePaths.resolve(now, FilePaths.name(old)) : now;
    this.names = new Drafts().oldNames(FilePaths.parent(from));
    this.noted = names.at(from);
    this.isNoted = noted != null && noted.path.equals(to);
    this.isCutShort = noted != null && isNoted && from.equals(noted.leaving);
    this.hasMoved = namesakeOf(from, true) == null;
    this.hasCopy = !hasMoved && namesakeOf(to, true) != null;
    if (noted != null) {
      plan.requireFinished(noted.notedIn, from, to);
    }
    refuseOld();
    refuseNew();
  }

  /** Where the level's file is now. */
  String file() {
    return hasMoved ? to : from;
  }

  private void refuseOld() {
    if (Files.isDirectory(Path.of(from))) {
      throw plan.refusal(
          from, "This is a folder. Rename each level in it, with the new folder and a / as NEW.");
    } else if (!FORMATS.containsKey(FilePaths.extension(from))) {
      throw plan.refusal(
          from,
          "This is no Tiled map or glTF file. Name one of those, or an object as in keep.tmx#Gate.");
    } else if (from.equals(to)) {
      throw plan.refusal(from, "The new name is the old one. Give another.");
    } else if (names.whyTaken(from) != null) {
      throw plan.refusal(from, names.whyTaken(from) + " Do that without this command.");
    } else if (noted != null && !isNoted && !noted.mayBeAt(from)) {
      throw plan.refusal(
          from, "That is an old name. The level is now " + plan.shown(noted.path) + ".");
    } else if (hasMoved && namesakeOf(to, true) == null) {
      String meant = namesakeOf(from, false);
      throw plan.refusal(
          from,
          meant != null
              ? "The file is spelt " + meant + ". Give that name."
              : "There is no such file, nor " + plan.shown(to) + ". Correct the path.");
    } else if (Files.isSymbolicLink(Path.of(file()))) {
      throw plan.refusal(file(), "This is a symbolic link. Name the file that it leads to.");
    }
  }

  private void refuseNew() {
    String format = FORMATS.get(FilePaths.extension(to));
    String occupant = namesakeOf(to, false);
    Renamed other = names.at(to);
    if (FilePaths.extension(to).isEmpty()) {
      throw plan.refusal(
          to, "End the name in ." + FilePaths.extension(from) + ", or in / for a new folder.");
    } else if (format == null
        || FilePaths.isGltf(from) != FilePaths.isGltf(to)
        || (!hasMoved && !format.equals(FORMATS.get(FilePaths.extension(from))))) {
      throw plan.refusal(
          to, "A rename converts no file. End the name in ." + FilePaths.extension(from) + ".");
    } else if (UNFIT.matcher(FilePaths.relativize(FilePaths.parent(from), to)).find()) {
      throw plan.refusal(to, "A link, or Windows, could not give this name. Choose another.");
    } else if (isPassedOver(FilePaths.relativize(FilePaths.parent(from), to))) {
      throw plan.refusal(to, "A game passes over hidden files and backups. Choose another name.");
    } else if (hasCopy ? !isCutShort : !hasMoved && occupant != null && !isCaseOnly()) {
      throw plan.refusal(
          FilePaths.resolve(FilePaths.parent(to), String.valueOf(occupant)),
          "There is such a file already. Choose another name.");
    } else if (other != null && !other.equals(noted)) {
      throw plan.refusal(
          to,
          "Saves and links may give this name for "
              + (other.mayBeAt(to) ? "a level that is gone" : plan.shown(other.path))
              + ", as "
              + plan.shown(other.notedIn)
              + " says. Choose another.");
    }
  }

  private static boolean isPassedOver(String way) {
    return Stream.of(way.split("(?<=/)"))
        .anyMatch(
            step -> !step.equals("../") && (step.startsWith(".") || FilePaths.isBackup(step)));
  }

  private boolean isCaseOnly() {
    return Names.fold(from).equals(Names.fold(to));
  }

  /**
   * The name in a path's folder that is spelt as it is, or that Windows or a Mac would take for it.
   */
  private static @Nullable String namesakeOf(String path, boolean exactly) {
    String name = FilePaths.name(path);
    String[] names = new File(FilePaths.parent(path)).list();
    return Stream.of(names == null ? new String[0] : names)
        .filter(it -> exactly ? it.equals(name) : Names.fold(it).equals(Names.fold(name)))
        .findFirst()
        .orElse(null);
  }
}
