package dev.scenelink.jme3.internal.file;

import static dev.scenelink.jme3.internal.graph.SceneGraph.rootOf;
import static java.util.Objects.requireNonNull;

import com.jme3.export.FormatVersion;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.io.FileIdentity;
import dev.scenelink.io.StagedFiles;
import dev.scenelink.jme3.internal.graph.Attachments;
import dev.scenelink.jme3.internal.graph.SceneGraph;
import dev.scenelink.jme3.internal.graph.UserDataRecords;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneWriter;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.SceneOutput;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Saves loaded scenes to files, to a stream, or through the game's own exporter. */
public final class J3oSaver {
  /** The engine picks a loader by the extension, so a {@code .j3o} of such a name never loads. */
  private static final List<String> OTHER_FORMATS =
      Arrays.asList(".glb", ".gltf", ".obj", ".fbx", ".blend", ".dae", ".scene", ".xml", ".j3m");

  private final SceneGraph graph;
  private final J3oReader reader;

  public J3oSaver(SceneGraph graph, J3oReader reader) {
    this.graph = graph;
    this.reader = reader;
  }

  public List<Node> toFiles(Map<Node, Path> files) throws IOException {
    List<LiveScene> scenes = scenesOf(files.keySet());
    // Derived IDs depend on the order, and a map need not have one.
    scenes.sort(Comparator.comparing(LiveScene::id));
    for (LiveScene scene : scenes) {
      checkFormat(scene, requireNonNull(files.get(rootOf(scene)), "file"));
    }
    try (StagedFiles staged = new StagedFiles()) {
      return new Output(scenes) {
        @Override
        void write(Node root, byte[] bytes, SaveGuard guard) throws IOException {
          Path file = requireNonNull(files.get(root));
          staged.add(file, bytes, reader.baselineOf(root, file));
        }

        @Override
        public void commit() throws IOException {
          staged.commit(graph.links::warn);
          files.forEach(reader::savedTo);
          super.commit();
        }

        @Override
        public @Nullable Object fileOf(LiveScene scene) throws IOException {
          Path own = files.get(rootOf(scene));
          for (Path file : files.values()) {
            own = own == null && reader.wasReadFrom(rootOf(scene), file) ? file : own;
          }
          return own == null ? null : FileIdentity.of(own);
        }
      }.save();
    }
  }

  public List<Node> toStream(Node scene, OutputStream out) throws IOException {
    return new Output(scenesOf(Collections.singleton(scene))) {
      private byte[] last = {};

      @Override
      void write(Node root, byte[] bytes, SaveGuard guard) {
        last = bytes;
      }

      @Override
      public void commit() throws IOException {
        out.write(last);
      }

      @Override
      public boolean replacesFiles() {
        return false;
      }
    }.save();
  }

  /** The game's exporter checks nothing, so each scene is first exported here and thrown away. */
  public List<Node> toWriter(List<Node> roots, SceneWriter<Node> writer) throws IOException {
    List<LiveScene> scenes = scenesOf(roots);
    scenes.forEach(this::checkNoSceneBelow);
    return new Output(scenes) {
      @Override
      void write(Node root, byte[] bytes, SaveGuard guard) throws IOException {
        writer.write(root, guard);
      }

      @Override
      public void commit() throws IOException {
        writer.commit();
        super.commit();
      }

      @Override
      public boolean replacesFiles() {
        return writer.replacesFiles() && super.replacesFiles();
      }
    }.save();
  }

  private List<LiveScene> scenesOf(Collection<Node> roots) {
    List<LiveScene> scenes = new ArrayList<>();
    roots.forEach(root -> scenes.add(graph.requireLoaded(root)));
    return scenes;
  }

  private void checkNoSceneBelow(LiveScene scene) {
    for (LiveScene other : graph.links.loaded()) {
      Node parent = rootOf(other).getParent();
      if (parent != null
          && !(parent instanceof AssetLinkNode)
          && graph.rootAbove(parent) == rootOf(scene)) {
        throw new LinkException(
            String.format(
                "Scene \"%s\" was not saved. The scene \"%s\" is attached inside it, and your"
                    + " exporter would copy it. Attach it elsewhere, or save to a file or stream.",
                scene.id(), other.id()));
      }
    }
  }

  private void checkFormat(LiveScene scene, Path file) throws IOException {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (!name.endsWith(".j3o")
        && (OTHER_FORMATS.stream().anyMatch(name::endsWith) || holdsAnotherFormat(file))) {
      throw new LinkException(
          String.format(
              "Scene \"%s\" was not saved. %s is a file of another format, and a save writes .j3o."
                  + " Choose a name that ends in .j3o.",
              scene.id(), file));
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

  private abstract class Output implements SceneOutput {
    private final List<LiveScene> scenes;

    Output(List<LiveScene> scenes) {
      this.scenes = scenes;
    }

    /** Takes a scene that has passed the checks, while its disabled spatials are attached. */
    abstract void write(Node root, byte[] bytes, SaveGuard guard) throws IOException;

    final List<Node> save() throws IOException {
      List<Node> others = new ArrayList<>();
      graph.links.save(scenes, this).forEach(scene -> others.add(rootOf(scene)));
      return others;
    }

    @Override
    public final void write(LiveScene scene, SaveGuard guard) throws IOException {
      UserDataRecords.write(graph, scene);
      Runnable hide = graph.showAll(scene);
      try {
        write(rootOf(scene), new CheckingExporter(graph, scene, guard).export(), guard);
      } finally {
        hide.run();
      }
    }

    @Override
    public void commit() throws IOException {
      for (LiveScene scene : scenes) {
        if (replacesFiles() && !graph.known(scene).isLevel) {
          graph.models.saved(scene);
        }
      }
    }

    /** What is saved of a level is a copy, and its own file still needs the progress. */
    @Override
    public boolean replacesFiles() {
      return !scenes.stream().allMatch(scene -> graph.known(scene).isLevel);
    }

    @Override
    public final boolean storesReferences() {
      return true;
    }

    @Override
    public final @Nullable String unloadedSceneOf(Object object) {
      Spatial host = Attachments.declaredHost(object);
      Node root = host == null ? null : graph.rootAbove(host);
      return root == null || graph.sceneWithRoot(root) != null
          ? null
          : UserDataRecords.sceneId(root);
    }
  }
}
