package dev.scenelink.jme3.internal.graph;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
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

  static List<ForwardingNote> readNotes(Node scene) {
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

  /** The records on one spatial, whether or not it still has their objects. */
  static List<LinkRecord> read(Spatial host) {
    List<LinkRecord> records = new ArrayList<>();
    for (String key : host.getUserDataKeys()) {
      if (key.startsWith(RECORD)) {
        String objectKey = OBJECT + key.substring(RECORD.length());
        Object object = key.equals(RECORD) ? host : host.getUserData(objectKey);
        Object text = host.getUserData(key);
        if (!host.getUserDataKeys().contains(objectKey) && object != host) {
          throw new LinkException(
              "Its user data "
                  + key
                  + " lacks "
                  + objectKey
                  + ". Remove it, or restore the file from version control.");
        } else if (object != null) { // Null is a removed control whose class has gone too.
          records.add(LinkRecord.fromText(object, String.valueOf(text)));
        }
      }
    }
    return records;
  }

  /** Adds the records of a spatial and its attachments to one that has none. */
  static void write(Spatial host, List<LinkRecord> records) {
    int number = 0;
    for (LinkRecord record : records) {
      if (record.object() == host) {
        host.setUserData(RECORD, record.toText());
      } else {
        host.setUserData(RECORD + '.' + number, record.toText());
        host.setUserData(OBJECT + '.' + number, record.object());
        number++;
      }
    }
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
