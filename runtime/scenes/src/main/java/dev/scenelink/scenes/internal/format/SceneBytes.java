package dev.scenelink.scenes.internal.format;

import dev.scenelink.io.FileBaseline;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.graph.ObjectFactory;
import dev.scenelink.scenes.internal.values.ComponentCodecs;
import dev.scenelink.scenes.internal.values.FieldNames;
import dev.scenelink.scenes.internal.yaml.NamedValues;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Refusal;
import java.io.IOException;
import java.util.List;

/** Reads and writes the scenes of a game. It keeps no state, so any thread may use it. */
public final class SceneBytes {
  public final ComponentCodecs codecs;

  /** It throws if two component classes have one id. */
  public SceneBytes(List<LinkEntry> entries) {
    this.codecs = new ComponentCodecs(entries);
  }

  /** Reads a scene, and logs its warnings. Messages call the file {@code name}. */
  public Scene read(byte[] bytes, String name, ObjectFactory factory) throws IOException {
    SceneDecoder.Result read = SceneDecoder.decode(bytes, name, codecs, factory);
    GraphAccess.get().historyOf(read.scene()).baseline =
        new FileBaseline(null, bytes, read.asSaved() ? null : old -> resave(old, name, factory));
    for (String warning : read.scene().warnings()) {
      System.getLogger("dev.scenelink.scenes").log(System.Logger.Level.WARNING, warning);
    }
    return read.scene();
  }

  /** What a save writes for an untouched scene whose file is laid out in another way. */
  private byte[] resave(byte[] bytes, String name, ObjectFactory factory) throws IOException {
    Scene scene = SceneDecoder.decode(bytes, name, codecs, factory).scene();
    FileHistory read = GraphAccess.get().historyOf(scene);
    return SceneEncoder.encode(
        scene, scene.id(), read.records, read.notes, codecs, (holder, field, value) -> {});
  }

  /** The bytes of a scene, with the records and notes that the runtime has for it during a save. */
  public byte[] write(Scene scene, LiveScene live, SaveGuard guard) {
    FileHistory history = GraphAccess.get().historyOf(scene);
    if (history.bytesInFile == 0) {
      history.baseline = new FileBaseline(bytes -> hasId(bytes, scene.id()));
    }
    return SceneEncoder.encode(scene, scene.id(), live.records(), live.notes(), codecs, guard);
  }

  private static boolean hasId(byte[] bytes, String id) {
    try {
      NamedValues header = new DocumentTable(SceneText.split(bytes)).takeRoots();
      return header.require(FieldNames.SCENE_ID) instanceof Node.Scalar found
          && found.text().equals(id);
    } catch (Refusal noScene) {
      return false;
    }
  }
}
