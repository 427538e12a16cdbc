package dev.scenelink.scenes.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.scenelink.scenes.internal.format.PlannedObject.Part;
import dev.scenelink.scenes.internal.graph.FileIds;
import dev.scenelink.scenes.internal.yaml.Strings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Works out the file IDs that the canonicalizer would give a scene, from its objects. That spares a
 * save from writing its text twice and scanning it. Each ID is the first free number from the hash
 * of a key, and the key is the document's place in the hierarchy. {@code CanonicalNumbersTest}
 * holds this to the canonicalizer's results.
 */
final class CanonicalNumbers {
  private static final long FNV_START = 0xcbf29ce484222325L;
  private static final List<Long> NEVER_GIVEN = List.of(0L, 1L, 3L, 100100000L);
  private static final int NO_DOCUMENT = Integer.MAX_VALUE;

  /** The hashes of one path, after each of the three beginnings that a key can have. */
  private record PathHashes(long object, long transform, long component) {
    static final PathHashes EMPTY =
        new PathHashes(hash(bytes("GO:")), hash(bytes("TR:")), hash(bytes("CO:")));

    PathHashes then(byte[] text) {
      return new PathHashes(hash(object, text), hash(transform, text), hash(component, text));
    }
  }

  private CanonicalNumbers() {}

  /**
   * The canonical ID of each document.
   *
   * @param documents each object's own and then its listed ones, with parents before their children
   */
  static long[] of(List<Part> documents) {
    long[] ids = new long[documents.size()];
    IdentityHashMap<PlannedObject, PathHashes> parents = new IdentityHashMap<>();
    for (int d = 0; d < ids.length; ) {
      PlannedObject owner = documents.get(d).owner();
      PathHashes above =
          owner.parent == null ? PathHashes.EMPTY : requireNonNull(parents.get(owner.parent));
      PathHashes path = above.then(bytes(segmentOf(owner)));
      if (!owner.children.isEmpty()) {
        parents.put(owner, path);
      }
      ids[d++] = path.object & Integer.MAX_VALUE;
      ids[d++] = path.transform & Integer.MAX_VALUE;
      for (int ordinal = 0; ordinal < owner.listed.size() - 1; ordinal++) {
        ids[d++] = hash(path.component, bytes(endOfKey(ordinal))) & Integer.MAX_VALUE;
      }
    }
    settleContests(ids, documents);
    return ids;
  }

  /**
   * Finds the runs of documents that may want one number, and lets those choose in the order of
   * their keys.
   */
  private static void settleContests(long[] ids, List<Part> documents) {
    long[] wishes = new long[ids.length + NEVER_GIVEN.size()];
    Arrays.setAll(
        wishes,
        d ->
            d < ids.length
                ? ids[d] << 32 | d
                : NEVER_GIVEN.get(d - ids.length) << 32 | NO_DOCUMENT);
    Arrays.sort(wishes);
    List<Integer> contestants = new ArrayList<>();
    for (int start = 0, end; start < wishes.length; start = end) {
      end = start + 1;
      while (end < wishes.length && (wishes[end] >> 32) - (wishes[start] >> 32) < end - start) {
        end++;
      }
      for (int i = start; i < end && end - start > 1; i++) {
        if ((int) wishes[i] != NO_DOCUMENT) {
          contestants.add((int) wishes[i]);
        }
      }
    }
    contestants.sort(Comparator.comparing(d -> keyOf(documents.get(d))));
    Set<Long> taken = new HashSet<>(NEVER_GIVEN);
    for (int d : contestants) {
      while (!taken.add(ids[d])) {
        ids[d] = (ids[d] + 1) & Integer.MAX_VALUE;
      }
    }
  }

  private static String keyOf(Part document) {
    Deque<String> segments = new ArrayDeque<>();
    for (PlannedObject step = document.owner(); step != null; step = step.parent) {
      segments.push(segmentOf(step));
    }
    String path = String.join("", segments);
    return switch (document.slot()) {
      case FileIds.OBJECT -> "GO:" + path;
      case FileIds.TRANSFORM -> "TR:" + path;
      default -> "CO:" + path + endOfKey(document.owner().listed.indexOf(document) - 1);
    };
  }

  /** What an object adds to its parent's path. Its name counts as the file spells it. */
  private static String segmentOf(PlannedObject object) {
    String spelt = Strings.spell(object.object.name());
    String escaped = spelt.replace("\\", "\\\\").replace("/", "\\/").replace("#", "\\#");
    return (object.parent == null ? "" : "/") + escaped + "#" + object.siblingIndex;
  }

  private static String endOfKey(int ordinal) {
    return ":114#" + ordinal;
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }

  /** 64-bit FNV-1a. */
  static long hash(byte[] text) {
    return hash(FNV_START, text);
  }

  private static long hash(long start, byte[] text) {
    long hash = start;
    for (byte each : text) {
      hash = (hash ^ (each & 0xff)) * 0x100000001b3L;
    }
    return hash;
  }
}
