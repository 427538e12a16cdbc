package dev.scenelink.check.internal.unity;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.FileTree;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The prefabs of one project, and the numbers by which other files know their objects. An object of
 * a nested prefab has the number of its instance XOR its number in the source, without the sign.
 */
final class Prefabs {
  /** Every prefab answers to this number as a whole. */
  static final long HANDLE = 100100000;

  private static final int MAX_NESTING = 64;

  /** Following a number through more instances than this would take too long. */
  private static final int MAX_INSTANCES = 100_000;

  private record Instance(long id, Prefab source) {}

  /**
   * A prefab's own numbers, sorted, and the prefabs that it nests.
   *
   * @param size how many instances it has at all depths
   * @param whole whether everything that it nests could be read
   */
  @SuppressWarnings("ArrayRecordComponent") // Prefabs are never compared.
  private record Prefab(long[] numbers, List<Instance> instances, int size, boolean whole) {
    boolean has(long number) {
      return Arrays.binarySearch(numbers, number & Long.MAX_VALUE) >= 0
          || instances.stream().anyMatch(each -> each.source.has(each.id ^ number));
    }
  }

  private record Question(String guid, long number) {}

  private final Map<String, Path> files = new HashMap<>();
  private final Map<String, Optional<Prefab>> read = new HashMap<>();
  private final Map<Question, Boolean> answers = new HashMap<>();

  Prefabs(Path project) throws IOException {
    Set<String> repeated = new HashSet<>();
    for (Path file : FileTree.walk(project, false, new HashMap<>()).keySet()) {
      String guid = FileKinds.isPrefab(file) ? UnityProject.guidOf(file) : null;
      if (guid != null && files.put(guid, file) != null) {
        repeated.add(guid);
      }
    }
    files.keySet().removeAll(repeated);
  }

  /** The prefab with a GUID, or null if that is another kind of asset or is not in the project. */
  @Nullable Path fileOf(String guid) {
    return files.get(guid);
  }

  /** Whether a prefab certainly has no such object. One that nests a model may have any. */
  boolean lacks(String guid, long number) {
    Optional<Prefab> prefab = prefab(guid, 0);
    return number != HANDLE
        && prefab.isPresent()
        && prefab.get().whole
        && answers.computeIfAbsent(new Question(guid, number), key -> !prefab.get().has(number));
  }

  private Optional<Prefab> prefab(String guid, int depth) {
    Optional<Prefab> known = read.get(guid);
    Path file = files.get(guid);
    if (known != null || file == null || depth > MAX_NESTING) {
      return known == null ? Optional.empty() : known;
    }
    // A prefab that nests itself then meets one that cannot be read.
    read.put(guid, Optional.empty());
    try {
      read.put(guid, Optional.of(scan(file, depth)));
    } catch (IOException | MalformedSceneException e) {
      return Optional.empty(); // It is reported where it is checked itself.
    }
    return read.getOrDefault(guid, Optional.empty());
  }

  private Prefab scan(Path file, int depth) throws IOException {
    ScannedDocuments documents = BlockScanner.scan(SizeLimit.read(file)).documents();
    long[] numbers = new long[documents.count];
    List<Instance> instances = new ArrayList<>();
    boolean whole = true;
    long size = 0;
    for (int d = 0; d < documents.count; d++) {
      numbers[d] = documents.id[d] & Long.MAX_VALUE;
      if (documents.isInstance(d) && documents.source(d).fileId() != 0) {
        Prefab source = prefab(documents.source(d).guid(documents.text), depth + 1).orElse(null);
        whole &= source != null && source.whole;
        if (source != null) {
          instances.add(new Instance(documents.id[d], source));
          size += 1L + source.size;
        }
      }
    }
    Arrays.sort(numbers);
    boolean small = size <= MAX_INSTANCES;
    return new Prefab(numbers, instances, small ? (int) size : MAX_INSTANCES, whole && small);
  }
}
