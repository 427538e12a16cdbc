package dev.scenelink.scenes.internal.check;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.SceneFormatException;
import dev.scenelink.scenes.internal.format.LinkComponents;
import dev.scenelink.scenes.internal.format.SceneDecoder;
import dev.scenelink.scenes.internal.format.SceneEncoder;
import dev.scenelink.scenes.internal.format.SceneText;
import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.graph.ObjectFactory;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Edit;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Survey;
import dev.scenelink.scenes.internal.values.ComponentCodecs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Reads a {@code .scene} file as a game does, but with every component unknown. */
public final class SceneReader {
  private static final ComponentCodecs NO_CLASSES = new ComponentCodecs(List.of());

  /** An object's ID or link. A merge may leave one twice, and a game then takes it once. */
  private record Row(String object, Object idOrLink) {}

  private SceneReader() {}

  /** Adds a file's scene to a survey, or the reason why it cannot be loaded. */
  public static void read(Path file, Survey survey) throws IOException {
    survey.files.add(file);
    try {
      byte[] bytes = SceneText.readBytes(file);
      survey.addWithRecords(outline(file, decode(file, bytes)), bytes.length);
    } catch (SceneFormatException e) {
      survey.refuse(new Fault(file, e.line(), Cause.MALFORMED, e.reason()));
    } catch (OutOfMemoryError e) {
      throw new IOException(
          file + ": too large for Java's heap; give it five times the file's size, as in -Xmx2g",
          e);
    }
  }

  /** A file's bytes after an edit, as a save would write them. */
  public static byte[] edit(byte[] bytes, Edit edit) throws SceneFormatException {
    Scene scene = decode(edit.scene().file, bytes).scene();
    FileHistory read = GraphAccess.get().historyOf(scene);
    return encode(
        scene,
        scene.id(),
        read.records.stream().map(edit::applyTo).toList(),
        edit.remaining(read.notes));
  }

  static SceneDecoder.Result decode(Path file, byte[] bytes) throws SceneFormatException {
    return SceneDecoder.decode(bytes, file.toString(), NO_CLASSES, ObjectFactory.PLAIN);
  }

  /** Writes a scene that {@link #decode} read, which can refer to nothing outside itself. */
  static byte[] encode(
      Scene scene, String sceneId, List<LinkRecord> records, List<ForwardingNote> notes) {
    return SceneEncoder.encode(
        scene, sceneId, records, notes, NO_CLASSES, (holder, field, value) -> {});
  }

  static Outline outline(Path file, SceneDecoder.Result read) {
    Scene scene = read.scene();
    Outline outline =
        new Outline(Outline.Format.SCENE, file, read.idLine(), scene.id(), scene.id());
    IdentityHashMap<Object, Outline.Item> items = new IdentityHashMap<>();
    outline.notes.addAll(GraphAccess.get().historyOf(scene).notes);
    Set<Row> rows = new HashSet<>();
    for (LinkComponents.Target target : read.links().targets) {
      Outline.Item first = items.get(target.object());
      if (first != null && !rows.add(new Row(first.key(), target.id()))) {
        continue;
      }
      Outline.Item item =
          item(scene, target.object(), outline.items.size(), target.line(), List.of(target.id()));
      outline.items.add(item);
      if (items.putIfAbsent(target.object(), item) == null) {
        rows.add(new Row(item.key(), target.id()));
      }
    }
    for (LinkComponents.Link link : read.links().links) {
      Outline.Item holder = items.get(link.holder());
      if (holder == null) {
        holder = item(scene, link.holder(), outline.items.size(), link.line(), List.of());
        outline.items.add(holder);
        items.put(link.holder(), holder);
      }
      if (rows.add(new Row(holder.key(), link.saved()))) {
        outline.links.add(Outline.Link.of(holder, link.line(), link.saved()));
      }
    }
    return outline;
  }

  private static Outline.Item item(
      Scene scene, Object part, int number, int line, List<LinkId> ids) {
    GameObject object = requireNonNull(scene.ownerOf(part));
    return new Outline.Item(Integer.toString(number), object.name(), "", "", line, ids, null);
  }
}
