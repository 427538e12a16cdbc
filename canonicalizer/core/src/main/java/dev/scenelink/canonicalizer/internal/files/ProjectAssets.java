package dev.scenelink.canonicalizer.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.objects.Assets;
import dev.scenelink.canonicalizer.internal.objects.ObjectNames;
import dev.scenelink.canonicalizer.internal.objects.Snapshot;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The assets of a Unity project, which are read when first asked for. One that cannot be has no
 * name.
 */
public final class ProjectAssets implements Assets {
  private static final Pattern GUID = Pattern.compile("guid: (\\p{XDigit}{32})");

  /** The GUID is on a {@code .meta} file's second line. */
  private static final int ENOUGH_BYTES = 128;

  private final Path file;
  private final Map<String, Optional<ObjectNames>> prefabs = new HashMap<>();
  private @Nullable Map<String, Path> metas;

  /** Takes any file of the project. */
  public ProjectAssets(Path file) {
    this.file = file;
  }

  @Override
  public synchronized @Nullable String nameOf(String guid) {
    Path meta = metas().get(guid);
    return meta == null ? null : meta.getFileName().toString().replaceFirst("(\\.cs)?\\.meta$", "");
  }

  @Override
  public synchronized @Nullable String partOf(String guid, long id) {
    return prefabs
        .computeIfAbsent(guid, this::readPrefab)
        .map(names -> names.part(id))
        .orElse(null);
  }

  private Optional<ObjectNames> readPrefab(String guid) {
    String name = nameOf(guid);
    Path meta = metas().get(guid);
    if (meta == null || name == null || !name.endsWith(".prefab")) {
      return Optional.empty();
    }
    Assets namesAlone =
        new Assets() {
          @Override
          public @Nullable String nameOf(String other) {
            return ProjectAssets.this.nameOf(other);
          }
        };
    try {
      return Optional.of(
          new ObjectNames(new Snapshot(SizeLimit.read(meta.resolveSibling(name))), namesAlone));
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private Map<String, Path> metas() {
    if (metas == null) {
      metas = new HashMap<>();
      Path project = UnityProject.around(RealPaths.of(file.toAbsolutePath().resolveSibling(".")));
      if (project != null) {
        for (Path each : FileTree.walk(project, false, new HashMap<>()).keySet()) {
          if (FileKinds.hasExtension(each, ".meta")) {
            metas.put(guidIn(each), each);
          }
        }
      }
      metas.remove("");
    }
    return metas;
  }

  private static String guidIn(Path meta) {
    try (InputStream in = Files.newInputStream(meta)) {
      Matcher guid = GUID.matcher(new String(in.readNBytes(ENOUGH_BYTES), UTF_8));
      return guid.find() ? guid.group(1) : "";
    } catch (IOException e) {
      return "";
    }
  }
}
