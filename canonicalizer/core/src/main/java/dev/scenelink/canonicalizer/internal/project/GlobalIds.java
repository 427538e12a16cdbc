package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.files.Guids;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The objects that a project's texts name by {@code GlobalObjectId}, which cannot be updated. */
final class GlobalIds {
  /** For each file's GUID, the IDs that are named, and one text that names each. */
  private final Map<String, Map<Long, String>> named = new HashMap<>();

  GlobalIds(Path root, Collection<Path> texts) throws IOException {
    for (Path text : texts) {
      try {
        Guids.forEachGlobalId(
            text,
            (guid, id) ->
                named
                    .computeIfAbsent(guid, unused -> new TreeMap<>())
                    .putIfAbsent(id, UnityProject.relativeName(root, text)));
      } catch (NoSuchFileException e) {
        // It has been deleted since it was listed, so it refers to nothing.
      }
    }
  }

  /** Returns why the file with a GUID cannot lose some of its IDs, if it cannot. */
  @Nullable String objection(@Nullable String guid, LongPredicate lost) {
    for (Map.Entry<Long, String> use : named.getOrDefault(guid, Map.of()).entrySet()) {
      if (lost.test(use.getKey())) {
        return use.getValue()
            + " names one of its objects by GlobalObjectId, which new IDs would break";
      }
    }
    return null;
  }
}
