package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a scene's id and records as user data, which needs no class of ours to be read.
 *
 * <p>A spatial's own record is the string {@code scenelink.record}. That of a control, light,
 * camera or motion event is the string {@code scenelink.record.N} on the spatial that has it, and
 * {@code scenelink.object.N} refers to the object itself. A position or a name would come to mean
 * another object when an editor that knows nothing of us removes or renames one. The root's string
 * {@code scenelink.moved} has one forwarding note to a line.
 */
public final class UserDataRecords {
  public static final String SCENE_ID = "scenelink.scene";
  private static final String NOTES = "scenelink.moved";
  private static final String RECORD = "scenelink.record";
  private static final String OBJECT = "scenelink.object";

  private UserDataRecords() {}

  public static @Nullable String sceneId(Spatial spatial) {
    Object id = spatial instanceof Node ? spatial.getUserData(SCENE_ID) : null;
    return id == null ? null : id.toString();
  }

  public static void setSceneId(Node scene, String id) {
    scene.setUserData(SCENE_ID, id);
  }

  private static List<ForwardingNote> readNotes(Node scene) {
    List<ForwardingNote> notes = new ArrayList<>();
    Object text = scene.getUserData(NOTES);
    for (String line : (text == null ? "" : text.toString()).split("\n", -1)) {
      if (!line.trim().isEmpty()) {
        notes.add(ForwardingNote.fromText(line.trim()));
      }
    }
    return notes;
  }

  static void writeNotes(Node scene, List<ForwardingNote> notes) {
    String text = notes.stream().map(ForwardingNote::toText).collect(Collectors.joining("\n"));
    scene.setUserData(NOTES, notes.isEmpty() ? null : text);
  }

  static boolean isRecordKey(String key) {
    return key.startsWith(RECORD) || key.startsWith(OBJECT);
  }

  /**
   * Gives a scene its notes, and the records on some of its spatials.
   *
   * @throws LinkException if one is damaged
   */
  static void read(LiveScene scene, List<Spatial> hosts) {
    Node root = SceneGraph.rootOf(scene);
    Spatial at = root;
    try {
      scene.addNotes(readNotes(root));
      for (Spatial host : hosts) {
        at = host;
        for (String key : host.getUserDataKeys()) {
          if (key.startsWith(RECORD)) {
            read(scene, host, key);
          }
        }
      }
    } catch (LinkException e) {
      throw new LinkException(
          String.format(
              "Scene \"%s\" was not loaded, because of %s. %s",
              scene.id(), Spatials.pathBelow(root, at, Spatial::getParent), e.getMessage()),
          e);
    }
  }

  private static void read(LiveScene scene, Spatial host, String key) {
    String objectKey = OBJECT + key.substring(RECORD.length());
    Object object = key.equals(RECORD) ? host : host.getUserData(objectKey);
    if (object == null && !host.getUserDataKeys().contains(objectKey)) {
      throw new LinkException(
          "Its user data "
              + key
              + " lacks "
              + objectKey
              + ". Remove it, or restore the file from version control.");
    }
    // An editor may have removed the object, and its class may have gone too.
    if (object != null && scene.memberOf(object) != null) {
      Object text = host.getUserData(key);
      scene.addRecord(LinkRecord.fromText(object, String.valueOf(text)));
    }
  }

  /** Replaces the records and notes in a scene's user data with those of its model. */
  public static void write(SceneGraph graph, LiveScene scene) {
    graph.changed(scene); // Until the save has replaced its file.
    for (Member member : scene.members()) {
      clear((Spatial) member.object());
      Seen.of(member).recordKeys = 0;
    }
    scene.records().forEach(record -> add(graph, scene, record));
    writeNotes(SceneGraph.rootOf(scene), scene.notes());
  }

  static void add(SceneGraph graph, LiveScene scene, LinkRecord record) {
    Spatial host = graph.hostOf(requireNonNull(scene.memberOf(record.object())));
    if (record.object() == host) {
      host.setUserData(RECORD, record.toText());
      return;
    }
    int number = 0;
    while (host.getUserDataKeys().contains(RECORD + '.' + number)) {
      number++;
    }
    host.setUserData(RECORD + '.' + number, record.toText());
    host.setUserData(OBJECT + '.' + number, record.object());
  }

  static void clear(Spatial host) {
    if (host.getUserDataKeys().isEmpty()) {
      return;
    }
    for (String key : new ArrayList<>(host.getUserDataKeys())) {
      if (isRecordKey(key)) {
        host.setUserData(key, null);
      }
    }
  }
}
