package dev.scenelink.levels.internal.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Works on paths as text with forward slashes, since they need not be paths on a disk. */
public final class FilePaths {
  /** LDtk gives each backup's folder such a date, wherever the user has it put. */
  private static final Pattern BACKUP =
      Pattern.compile(
          "(?i:backups?)/|.*\\.backup\\.[^/]*"
              + "|(backup|[0-9a-f-]{36})_\\d{4}-\\d\\d-\\d\\d_\\d\\d-\\d\\d-\\d\\d(_.*)?/");

  private FilePaths() {}

  /** Without backslashes, doubled slashes, a last slash, or steps that cancel out. */
  public static String normalize(String path) {
    String slashed = path.replace('\\', '/');
    if (!slashed.contains("./")
        && !slashed.contains("//")
        && !slashed.endsWith("/")
        && !slashed.endsWith(".")) {
      return slashed;
    }
    String root = rootOf(slashed);

    List<String> steps = new ArrayList<>();
    for (String step : steps(slashed.substring(root.length()))) {
      int last = steps.size() - 1;
      if (step.equals("..") && last >= 0 && !steps.get(last).equals("..")) {
        steps.remove(last);
      } else if (!step.isEmpty() && !step.equals(".") && (root.isEmpty() || !step.equals(".."))) {
        steps.add(step);
      }
    }
    return root + String.join("/", steps);
  }

  /** The path that {@code relative} means when it is written in a file of {@code folder}. */
  public static String resolve(String folder, String relative) {
    boolean alone = folder.isEmpty() || isAbsolute(relative);
    return normalize(alone ? relative : folder + (folder.endsWith("/") ? "" : "/") + relative);
  }

  /** The way from a folder to a path. Both are normalized. */
  public static String relativize(String folder, String path) {
    if (!rootOf(folder).equals(rootOf(path))) {
      return path;
    }
    List<String> from = steps(folder.substring(rootOf(folder).length()));
    List<String> to = steps(path.substring(rootOf(path).length()));
    int shared = 0;
    while (shared < Math.min(from.size(), to.size()) && from.get(shared).equals(to.get(shared))) {
      shared++;
    }
    List<String> way = new ArrayList<>(Collections.nCopies(from.size() - shared, ".."));
    way.addAll(to.subList(shared, to.size()));
    return String.join("/", way);
  }

  /** Whether a path in a file is a URI or names another computer. Those are never opened. */
  public static boolean isRemote(String written) {
    String slashed = written.replace('\\', '/');
    return slashed.startsWith("//") || slashed.indexOf(":/") > 1;
  }

  /** Whether a path starts at a root or a drive. */
  public static boolean isAbsolute(String path) {
    return !rootOf(path.replace('\\', '/')).isEmpty();
  }

  /** The folder that a normalized path is in. Above a relative path's top comes "..". */
  public static String parent(String path) {
    int slash = path.lastIndexOf('/');
    boolean isPlain = slash > rootOf(path).length() && !path.endsWith("..");
    return isPlain ? path.substring(0, slash) : resolve(path, "..");
  }

  /** Whether a file's name, or a folder's with a slash after it, is that of a backup. */
  public static boolean isBackup(String name) {
    return BACKUP.matcher(name).matches();
  }

  /** The last step. */
  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** In lower case and without the dot, or empty. */
  public static String extension(String path) {
    String name = name(path);
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  public static boolean isGltf(String path) {
    String extension = extension(path);
    return extension.equals("glb") || extension.equals("gltf");
  }

  /** Whether a Tiled map may have this path's extension. */
  public static boolean mayBeMap(String path) {
    String extension = extension(path);
    return extension.equals("tmx") || extension.equals("tmj") || extension.equals("json");
  }

  /** Whether a level that is a file of its own may have this path's extension. */
  public static boolean mayBeLevel(String path) {
    return isGltf(path) || mayBeMap(path);
  }

  /** All that comes before the last step's last dot. */
  public static String withoutExtension(String path) {
    int dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.substring(0, dot) : path;
  }

  private static String rootOf(String slashed) {
    if (slashed.startsWith("/")) {
      return slashed.startsWith("//") ? "//" : "/";
    }
    boolean drive = slashed.startsWith(":/", 1) && Character.isLetter(slashed.charAt(0));
    return drive ? slashed.substring(0, 3) : "";
  }

  private static List<String> steps(String path) {
    return path.isEmpty() ? Collections.emptyList() : Arrays.asList(path.split("/", -1));
  }
}
