package dev.scenelink.jme3.internal.file;

import static java.util.Objects.requireNonNull;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.asset.ModelKey;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.io.FileBaseline;
import dev.scenelink.jme3.internal.graph.UserDataRecords;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Reads scenes past the asset cache. The cache would serve a file's old content after a save, and
 * clones that share any list or reference which a control's {@code cloneFields} overlooks.
 */
public final class J3oReader {
  private static final String SEE_LOG =
      " Each control needs its class, and a constructor without parameters. The engine's log has the cause.";

  private final AssetManager assets;
  private final Map<Node, SceneOrigin> origins = Collections.synchronizedMap(new WeakHashMap<>());
  private final Map<Node, FileBaseline> otherFiles = new WeakHashMap<>();
  private final Map<String, String> assetsById = new ConcurrentHashMap<>();
  private final Set<String> folders = new CopyOnWriteArraySet<>(Collections.singleton(""));

  public J3oReader(AssetManager assets) {
    this.assets = assets;
  }

  public Node read(String asset) {
    ModelKey key = new ModelKey(asset);
    byte[] bytes = bytesOf(key);
    Node scene = parse(key, bytes);
    FileBaseline baseline =
        new FileBaseline(null, bytes, read -> new FilteringExporter().toBytes(parse(key, read)));
    origins.put(scene, new SceneOrigin(assets, key, baseline));
    assetsById.put(requireNonNull(UserDataRecords.sceneId(scene)), key.getName());
    folders.add(key.getFolder());
    return scene;
  }

  /**
   * Reads the scene with an id, for the objects that have moved out of it or are visited. It tries
   * the asset that the game names, the one that has had this id, and then those named after the id
   * beside all that have been read. Any thread may call.
   *
   * @return what reads the scene again, or null if none of those has it
   */
  public @Nullable Callable<Node> find(String id, @Nullable String named) {
    Set<String> candidates = new LinkedHashSet<>(Arrays.asList(named, assetsById.get(id)));
    String file = id.toLowerCase(Locale.ROOT).endsWith(".j3o") ? id : id + ".j3o";
    folders.forEach(folder -> candidates.add(folder + file));
    for (String asset : candidates) {
      if (asset != null && assets.locateAsset(new ModelKey(asset)) != null) {
        ModelKey key = new ModelKey(asset);
        byte[] bytes = bytesOf(key);
        AtomicReference<@Nullable Node> first = new AtomicReference<>(parse(key, bytes));
        if (id.equals(UserDataRecords.sceneId(requireNonNull(first.get())))) {
          return () -> {
            Node unused = first.getAndSet(null);
            return unused != null ? unused : parse(key, bytes);
          };
        }
      }
    }
    return null;
  }

  /** Notes a guess at the asset of a scene that was saved before it was ever read. */
  void savedTo(Node scene, Path file) {
    assetsById.putIfAbsent(
        requireNonNull(UserDataRecords.sceneId(scene)), String.valueOf(file.getFileName()));
  }

  private byte[] bytesOf(ModelKey key) {
    AssetInfo info = assets.locateAsset(key);
    if (info == null) {
      throw new AssetNotFoundException(key.getName());
    }
    try {
      return bytesOf(info);
    } catch (IOException e) {
      throw new AssetLoadException(key.getName() + " cannot be read.", e);
    }
  }

  /** The asset that a scene was read from, or null if it was not read here. */
  public @Nullable String assetOf(Node scene) {
    SceneOrigin origin = origins.get(scene);
    return origin == null ? null : origin.key.getName();
  }

  /** Only a file of the asset's name is looked at, since that is slow. */
  boolean wasReadFrom(Node scene, Path file) throws IOException {
    SceneOrigin origin = origins.get(scene);
    return origin != null
        && origin.fileName.equalsIgnoreCase(String.valueOf(file.getFileName()))
        && origin.isFile(file);
  }

  /** What the file held when the scene was read from it or last saved to it. */
  FileBaseline baselineOf(Node scene, Path file) throws IOException {
    SceneOrigin origin = origins.get(scene);
    return origin != null && origin.isFile(file)
        ? origin.baseline
        : otherFiles.computeIfAbsent(scene, this::firstBaselineOf);
  }

  /** A scene that came from an asset may be saved over any file, as into a player's slot. */
  private FileBaseline firstBaselineOf(Node scene) {
    String id = UserDataRecords.sceneId(scene);
    return origins.containsKey(scene) || scene.getKey() != null
        ? new FileBaseline()
        : new FileBaseline(bytes -> hasId(bytes, id));
  }

  private boolean hasId(byte[] bytes, @Nullable String id) {
    try {
      return Objects.equals(id, UserDataRecords.sceneId(parse(new ModelKey("unnamed.j3o"), bytes)));
    } catch (AssetLoadException noScene) {
      return false;
    }
  }

  static byte[] bytesOf(AssetInfo info) throws IOException {
    try (InputStream in = info.openStream()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      byte[] chunk = new byte[8192];
      for (int size; (size = in.read(chunk)) >= 0; ) {
        bytes.write(chunk, 0, size);
      }
      return bytes.toByteArray();
    }
  }

  private Node parse(ModelKey key, byte[] bytes) {
    String asset = key.getName();
    Object read;
    try {
      read = assets.loadAssetFromStream(key, new ByteArrayInputStream(bytes));
    } catch (RuntimeException e) {
      throw new AssetLoadException(
          asset + " is damaged, or has an object that cannot be made." + SEE_LOG, e);
    }
    if (!(read instanceof Node)) {
      throw new AssetLoadException(
          asset
              + " holds a "
              + read.getClass().getName()
              + ". The root of a scene must be a Node.");
    }
    Node scene = (Node) read;
    scene.depthFirstTraversal(spatial -> checkControls(asset, spatial));
    if (UserDataRecords.sceneId(scene) == null) {
      UserDataRecords.setSceneId(scene, key.getName());
    }
    return scene;
  }

  /** The engine leaves null where it could not make a control, and fails in some later frame. */
  private static void checkControls(String asset, Spatial spatial) {
    for (int i = 0; i < spatial.getNumControls(); i++) {
      if (spatial.getControl(i) == null) {
        throw new AssetLoadException(
            "A control of \""
                + spatial.getName()
                + "\" in "
                + asset
                + " could not be read."
                + SEE_LOG);
      }
    }
  }
}
