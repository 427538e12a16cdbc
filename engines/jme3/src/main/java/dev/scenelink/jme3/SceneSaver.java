package dev.scenelink.jme3;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.Node;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkedScenes;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One call to save scenes to their files. */
final class SceneSaver {
  private final SceneGraph graph;
  private final LinkedScenes<Node> links;
  private final Map<Node, Path> files;

  SceneSaver(SceneGraph graph, LinkedScenes<Node> links, Map<Node, Path> files) {
    this.graph = graph;
    this.links = links;
    this.files = files;
  }

  List<Node> save() throws IOException {
    List<Node> scenes = new ArrayList<>(files.keySet());
    // Derived IDs depend on the order, and a map need not have one.
    scenes.sort(Comparator.comparing(graph::idOf));
    Map<Node, Path> places = new LinkedHashMap<>();
    scenes.forEach(scene -> places.put(scene, fileOf(scene).normalize()));
    graph.surveyAll();
    return links.save(
        places,
        (scene, guard) ->
            replace(fileOf(scene), new SceneExporter(graph, links, scene, guard).export()));
  }

  private Path fileOf(Node scene) {
    return requireNonNull(files.get(scene), "file").toAbsolutePath();
  }

  /** Stages the bytes beside the file and renames them, so a crash leaves the old or the new. */
  private static void replace(Path path, byte[] bytes) throws IOException {
    boolean exists = Files.exists(path);
    Path file = exists ? path.toRealPath() : path;
    if (!exists) {
      Files.createDirectories(requireNonNull(file.getParent()));
    } else if (!Files.isWritable(file)) {
      throw new FileSystemException(file.toString(), null, "the file is read-only");
    }
    Path staged = file.resolveSibling("." + LinkId.random() + ".scenelink.tmp");
    try {
      try (FileOutputStream out = new FileOutputStream(staged.toFile())) {
        PosixFileAttributeView view =
            Files.getFileAttributeView(staged, PosixFileAttributeView.class);
        if (exists && view != null) {
          view.setPermissions(Files.getPosixFilePermissions(file));
        }
        out.write(bytes);
        out.getFD().sync();
      }
      Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(staged);
    }
  }
}
