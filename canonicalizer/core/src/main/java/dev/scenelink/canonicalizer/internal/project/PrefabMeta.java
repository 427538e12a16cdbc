package dev.scenelink.canonicalizer.internal.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.Guids;
import dev.scenelink.canonicalizer.internal.files.RealPaths;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a prefab's {@code .meta} file says. Without that file, nothing can refer to the prefab.
 *
 * @param guids the GUIDs that the prefab may have: one at most, unless there is a fault
 * @param fault why its GUID is in doubt, which is a reason for it to keep its IDs
 */
record PrefabMeta(List<String> guids, @Nullable String fault) {
  static final PrefabMeta NONE = new PrefabMeta(List.of(), null);

  private static final int MOST_BYTES = 1 << 20;
  private static final Pattern CONFLICT = Pattern.compile("(?m)^[^\\w\\s]{0,3}(<{7}|>{7})");
  private static final Pattern OWN_GUID = Pattern.compile("(?m)^guid:");

  /** A prefab that is a link may have its {@code .meta} beside the link or beside the file. */
  static PrefabMeta of(Path prefab) throws IOException {
    if (!FileKinds.isPrefab(prefab)) {
      return NONE;
    }
    for (Path spelling : List.of(prefab, RealPaths.of(prefab))) {
      Path meta = UnityProject.metaOf(spelling);
      if (!Files.notExists(meta, LinkOption.NOFOLLOW_LINKS)) {
        return read(meta);
      }
    }
    return NONE;
  }

  /** Returns the prefab's GUID, unless it has none or it is in doubt. */
  @Nullable String guid() {
    return fault != null || guids.isEmpty() ? null : guids.get(0);
  }

  private static PrefabMeta read(Path meta) throws IOException {
    List<String> guids = List.copyOf(Guids.mentionedIn(meta));
    String text;
    try (InputStream in = Files.newInputStream(meta)) {
      text = new String(in.readNBytes(MOST_BYTES), UTF_8).replace("\0", "");
    }
    String name = meta.getFileName().toString();
    if (CONFLICT.matcher(text).find()) {
      return new PrefabMeta(guids, name + " has a merge conflict; resolve the conflict first");
    }
    if (guids.isEmpty() || OWN_GUID.matcher(text).results().count() > 1) {
      return new PrefabMeta(
          guids, name + " does not give one GUID; restore it from version control");
    }
    return new PrefabMeta(guids.subList(0, 1), null);
  }
}
