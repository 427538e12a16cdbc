package dev.scenelink.canonicalizer.internal.git;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.text.Preamble;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The commits of one work tree. Any thread may ask, and one Git process answers. */
public final class Repository implements AutoCloseable {
  /** What a folder of a commit lists: files and folders, but no links and no submodules. */
  private record Entry(String hash, boolean isFolder) {}

  public final Path workTree;
  private final ObjectReader objects;
  private final Map<String, Optional<Map<String, Entry>>> folders = new HashMap<>();

  public Repository(Path workTree) {
    this.workTree = workTree;
    objects = new ObjectReader(workTree);
  }

  /** Returns the root of the work tree that holds a real path, if one does. */
  public static @Nullable Path workTreeOf(Path path) {
    for (Path folder = path; folder != null; folder = folder.getParent()) {
      Path git = folder.resolve(".git");
      if (Files.isRegularFile(git) || Files.exists(git.resolve("HEAD"))) {
        return folder;
      }
    }
    return null;
  }

  /** Spells a real path as Git does. A URI keeps a name that the platform's charset cannot. */
  public String nameOf(Path file) {
    return composed(file.toUri().getPath().substring(workTree.toUri().getPath().length()));
  }

  public boolean hasRevision(String revision) throws IOException {
    return folder(revision + "^{tree}") != null;
  }

  /** Returns the hash of a file in a revision, or null if either does not exist. */
  public @Nullable String hashOf(String revision, String name) throws IOException {
    Entry entry = new Entry(revision + "^{tree}", true);
    for (String step : name.split("/", -1)) {
      Map<String, Entry> folder = entry.isFolder ? folder(entry.hash) : null;
      entry = folder == null ? null : folder.get(step);
      if (entry == null) {
        return null;
      }
    }
    return entry.isFolder ? null : entry.hash;
  }

  /** Returns the hash of every file of a revision, by its name. */
  public Map<String, String> filesOf(String revision) throws IOException {
    Map<String, String> files = new TreeMap<>();
    addFiles(revision + "^{tree}", "", files);
    return files;
  }

  /** Returns a file as Git stores it, which may be a pointer of Git LFS. */
  public byte[] stored(String hash) throws IOException {
    ObjectReader.Found found = objects.find(hash);
    if (found == null) {
      throw new IOException("Git lacks its committed version; run 'git fsck' in " + workTree);
    }
    return found.bytes();
  }

  /**
   * Returns the text of a stored file. Only one that Git LFS or another filter hides costs more.
   */
  public byte[] textOf(byte[] stored, String hash, String name) throws IOException {
    return Preamble.isLfsPointer(stored) || Preamble.isBinary(stored)
        ? new Git(workTree).run("cat-file", "--filters", "--path=" + name, hash)
        : stored;
  }

  private void addFiles(String tree, String prefix, Map<String, String> files) throws IOException {
    Map<String, Entry> folder = folder(tree);
    for (var entry : (folder == null ? Map.<String, Entry>of() : folder).entrySet()) {
      if (entry.getValue().isFolder) {
        addFiles(entry.getValue().hash, prefix + entry.getKey() + "/", files);
      } else {
        files.put(prefix + entry.getKey(), entry.getValue().hash);
      }
    }
  }

  private synchronized @Nullable Map<String, Entry> folder(String tree) throws IOException {
    Optional<Map<String, Entry>> known = folders.get(tree);
    if (known == null) {
      known = Optional.ofNullable(objects.find(tree)).map(Repository::entriesOf);
      folders.put(tree, known);
    }
    return known.orElse(null);
  }

  /** Each entry is a mode, a space, a name, a zero, and a hash as long as the tree's own. */
  private static Map<String, Entry> entriesOf(ObjectReader.Found tree) {
    Map<String, Entry> entries = new HashMap<>();
    byte[] bytes = tree.bytes();
    for (int start = 0, end; start < bytes.length; start = end) {
      int space = Bytes.find(bytes, start, bytes.length, ' ');
      int zero = Bytes.find(bytes, space, bytes.length, 0);
      end = zero + 1 + tree.hash().length() / 2;
      String mode = new String(bytes, start, space - start, US_ASCII);
      if (mode.equals("40000") || mode.startsWith("100")) {
        entries.put(
            composed(new String(bytes, space + 1, zero - space - 1, UTF_8)),
            new Entry(HexFormat.of().formatHex(bytes, zero + 1, end), mode.equals("40000")));
      }
    }
    return entries;
  }

  /** On macOS, Git and the file system spell an accent differently. */
  public static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  @Override
  public void close() {
    objects.close();
  }
}
