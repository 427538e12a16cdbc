package dev.scenelink.jme3.internal.file;

import static java.util.Objects.requireNonNull;

import com.jme3.export.FormatVersion;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.io.FileIdentity;
import dev.scenelink.io.StagedFiles;
import dev.scenelink.jme3.internal.graph.SceneGraph;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneWriter;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Saves loaded scenes to files, to a stream, or through the game's own exporter. */
public final class J3oSaver {
  /** The engine picks a loader by the extension, so a {@code .j3o} of such a name never loads. */
  private static final List<String> OTHER_FORMATS =
      Arrays.asList(".glb", ".gltf", ".obj", ".fbx", ".blend", ".dae", ".scene", ".xml", ".j3m");

  private final SceneGraph graph;
  private final LinkedScenes<Node> links;
  private final J3oReader reader;
  private final Consumer<String> warnings;

  public J3oSaver(
      SceneGraph graph, LinkedScenes<Node> links, J3oReader reader, Consumer<String> warnings) {
    this.graph = graph;
    this.links = links;
    this.reader = reader;
    this.warnings = warnings;
  }

  public List<Node> toFiles(Map<Node, Path> files) throws IOException {
    try (StagedFiles staged = new StagedFiles()) {
      List<Node> scenes = new ArrayList<>(files.keySet());
      // Derived IDs depend on the order, and a map need not have one.
      scenes.sort(Comparator.comparing(graph::idOf));
      Map<Node, FileIdentity> places = new LinkedHashMap<>();
      for (Node scene : scenes) {
        Path file = requireNonNull(files.get(scene), "file");
        checkFormat(scene, file);
        checkFree(scene, file, files);
        places.put(scene, FileIdentity.of(file));
      }
      return links.save(
          places,
          new SceneWriter<Node>() {
            @Override
            public void write(Node scene, SaveGuard guard) throws IOException {
              Path file = requireNonNull(files.get(scene));
              staged.add(file, export(scene, guard), reader.baselineOf(scene, file));
            }

            @Override
            public void commit() throws IOException {
              staged.commit(warnings);
            }
          });
    }
  }

  public List<Node> toStream(Node scene, OutputStream out) throws IOException {
    return links.save(
        Collections.singletonList(scene),
        new SceneWriter<Node>() {
          @Override
          public void write(Node same, SaveGuard guard) throws IOException {
            out.write(export(scene, guard));
          }

          @Override
          public boolean replacesFiles() {
            return false;
          }
        });
  }

  /** The game's exporter checks nothing, so each scene is first exported here and thrown away. */
  public List<Node> toWriter(List<Node> scenes, SceneWriter<Node> writer) throws IOException {
    return links.save(
        scenes,
        new SceneWriter<Node>() {
          @Override
          public void write(Node scene, SaveGuard guard) throws IOException {
            checkNoSceneBelow(scene);
            List<Spatial> disabled = graph.parking.restoreAll(graph.subtreeOf(scene).spatials);
            try {
              export(scene, guard);
              writer.write(scene, guard);
            } finally {
              disabled.forEach(graph.parking::park);
            }
          }

          @Override
          public void commit() throws IOException {
            writer.commit();
          }

          @Override
          public boolean replacesFiles() {
            return writer.replacesFiles();
          }
        });
  }

  /** Disabled spatials are attached meanwhile, since the file must have them. */
  private byte[] export(Node scene, SaveGuard guard) throws IOException {
    List<Spatial> disabled = graph.parking.restoreAll(graph.subtreeOf(scene).spatials);
    try {
      return new CheckingExporter(graph, links, scene, guard).export();
    } finally {
      disabled.forEach(graph.parking::park);
    }
  }

  private void checkNoSceneBelow(Node scene) {
    for (Node below : graph.subtreeOf(scene).scenesBelow) {
      if (!(below.getParent() instanceof AssetLinkNode)) {
        throw new LinkException(
            String.format(
                "Scene \"%s\" was not saved. The scene \"%s\" is attached inside it, and your"
                    + " exporter would copy it. Attach it elsewhere, or save to a file or stream.",
                graph.idOf(scene), graph.idOf(below)));
      }
    }
  }

  /** A scene that this save puts elsewhere gives up the file that it was read from. */
  private void checkFree(Node scene, Path file, Map<Node, Path> files) throws IOException {
    for (Node other : graph.openScenes()) {
      if (!files.containsKey(other)
          && !graph.idOf(other).equals(graph.idOf(scene))
          && reader.wasReadFrom(other, file)) {
        throw new LinkException(
            String.format(
                "Scene \"%s\" was not saved. %s is the file of the loaded scene \"%s\". Give each a"
                    + " file of its own, or unload that one.",
                graph.idOf(scene), file, graph.idOf(other)));
      }
    }
  }

  private void checkFormat(Node scene, Path file) throws IOException {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (!name.endsWith(".j3o")
        && (OTHER_FORMATS.stream().anyMatch(name::endsWith) || holdsAnotherFormat(file))) {
      throw new LinkException(
          String.format(
              "Scene \"%s\" was not saved. %s is a file of another format, and a save writes .j3o."
                  + " Choose a name that ends in .j3o.",
              graph.idOf(scene), file));
    }
  }

  private static boolean holdsAnotherFormat(Path file) throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) < Integer.BYTES) {
      return false;
    }
    try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
      return in.readInt() != FormatVersion.SIGNATURE;
    }
  }
}
