package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.RealPaths;
import dev.scenelink.canonicalizer.internal.text.Bytes;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to finish an update of references: the files to replace, and the old and new
 * IDs of every prefab. It is ASCII text, and counts only if its last line is {@link #COMMIT}.
 */
public record Journal(List<Journal.Entry> entries, Renumbering renumbering) {
  static final String COMMIT = "commit\n";

  private static final String FORMAT = "scenelink journal ";
  private static final String VERSION = "1";
  private static final String NO_GUID = "-";

  /** A file to replace, with the digests of its old and new bytes. */
  public record Entry(Path file, @Nullable String guid, String oldDigest, String newDigest) {
    /** Beside the file, so that renaming is atomic. Unity ignores a name that starts with a dot. */
    Path staged() {
      String uri = file.toUri().toASCIIString();
      String name = TextAsset.digest(Bytes.ascii(uri.substring(uri.lastIndexOf('/') + 1)));
      return file.resolveSibling("." + name.substring(0, 16) + FileKinds.JOURNAL_STAGED);
    }
  }

  /** Returns the folders above some files that hold a journal. */
  public static List<Path> foldersAround(List<Path> files) {
    List<Path> found = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    for (Path file : files) {
      Path folder = file.toAbsolutePath().normalize().getParent();
      for (; folder != null && seen.add(folder); folder = folder.getParent()) {
        if (Files.exists(folder.resolve(FileKinds.JOURNAL))) {
          found.add(RealPaths.of(folder));
        }
      }
    }
    return found;
  }

  /** Writes all but the last line. Paths are relative, so that the project may be moved. */
  void write(Writer out, Path root) throws IOException {
    out.write(FORMAT + VERSION + "\n");
    for (Entry entry : entries) {
      String path = root.toUri().relativize(entry.file().toUri()).toASCIIString();
      String guid = Objects.requireNonNullElse(entry.guid(), NO_GUID);
      out.write(String.join(" ", "file", path, guid, entry.oldDigest(), entry.newDigest()) + "\n");
    }
    for (String guid : renumbering.before.prefabs.keySet()) {
      PrefabIds before = renumbering.before.get(guid);
      long[] after = renumbering.after.get(guid).id;
      out.write("prefab " + guid + " " + after.length + "\n");
      for (int d = 0; d < after.length; d++) {
        String kind = before.sources.getOrDefault(d, before.stripped.get(d) ? "stripped" : "own");
        out.write(before.id[d] + " " + after[d] + " " + kind + "\n");
      }
    }
  }

  /** Returns null if the journal was never committed. */
  public static @Nullable Journal read(String text, Path root) throws IOException {
    String first = text.substring(0, text.indexOf('\n') + 1);
    if (first.startsWith(FORMAT) && !first.equals(FORMAT + VERSION + "\n")) {
      throw new IOException(
          root.resolve(FileKinds.JOURNAL)
              + " is from a newer SceneLink; finish its update with that version");
    }
    if (!text.endsWith("\n" + COMMIT)) {
      return null;
    }
    try {
      return parse(text.lines().skip(1).map(line -> line.split(" ", -1)).iterator(), root);
    } catch (RuntimeException e) {
      throw new IOException(
          root.resolve(FileKinds.JOURNAL)
              + " is damaged; restore the project from version control and delete it",
          e);
    }
  }

  private static Journal parse(Iterator<String[]> lines, Path root) {
    List<Entry> entries = new ArrayList<>();
    String[] line = lines.next();
    for (; line[0].equals("file"); line = lines.next()) {
      String uri = URI.create(line[1]).isAbsolute() ? line[1] : root.toUri() + line[1];
      Path file = root.getFileSystem().provider().getPath(URI.create(uri));
      entries.add(new Entry(file, line[2].equals(NO_GUID) ? null : line[2], line[3], line[4]));
    }
    Map<String, PrefabIds> before = new TreeMap<>();
    Map<String, PrefabIds> after = new TreeMap<>();
    for (; line[0].equals("prefab"); line = lines.next()) {
      long[] oldId = new long[Integer.parseInt(line[2])];
      long[] newId = new long[oldId.length];
      BitSet stripped = new BitSet();
      Map<Integer, String> sources = new TreeMap<>();
      for (int d = 0; d < oldId.length; d++) {
        String[] document = lines.next();
        oldId[d] = Long.parseLong(document[0]);
        newId[d] = Long.parseLong(document[1]);
        switch (document[2]) {
          case "own" -> {}
          case "stripped" -> stripped.set(d);
          default -> sources.put(d, document[2]);
        }
      }
      before.put(line[1], new PrefabIds(oldId, stripped, sources));
      after.put(line[1], new PrefabIds(newId, stripped, sources));
    }
    if (lines.hasNext()) {
      throw new IllegalArgumentException("unexpected line: " + String.join(" ", line));
    }
    return new Journal(entries, new Renumbering(new Numbering(before), new Numbering(after)));
  }
}
