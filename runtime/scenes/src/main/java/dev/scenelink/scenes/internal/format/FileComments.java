package dev.scenelink.scenes.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.internal.format.PlannedObject.Part;
import dev.scenelink.scenes.internal.format.SceneDocument.Kind;
import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.yaml.Comments;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives the comments of a file to the objects that they are about, for the next save. */
final class FileComments {
  private FileComments() {}

  /** Whether a file has a sign that could start a comment. Few files do. */
  static boolean mayBeIn(byte[] bytes) {
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] == '#' && !isInAWord(bytes, i)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isInAWord(byte[] bytes, int i) {
    return i > 0 && (bytes[i - 1] == '"' || Character.isLetterOrDigit(bytes[i - 1]));
  }

  /** Takes the bytes that the scene has just been read from. */
  static void keep(byte[] bytes, Scene scene) {
    GraphAccess graph = GraphAccess.get();
    FileHistory history = graph.historyOf(scene);
    List<String> lines = new String(bytes, UTF_8).lines().toList();
    List<SceneDocument> documents = SceneText.split(bytes);
    history.commentsAbove =
        lines.subList(0, documents.get(0).line() - 1).stream()
            .filter(line -> line.contains("#"))
            .map(line -> line.substring(line.indexOf('#')).strip())
            .toList();
    Map<Long, @Nullable Comments> byId = new HashMap<>();
    List<String> waiting = new ArrayList<>();
    for (SceneDocument document : documents) {
      Comments found = Comments.read(lines.get(document.line() - 1), document.body(), waiting);
      if (document.kind() == Kind.ROOTS) {
        graph.leftoversOf(scene).keepComments(scene, found);
      } else {
        byId.put(document.id(), found);
      }
    }
    history.commentsBelow = waiting;
    for (PlannedObject owner : PlannedObject.allOf(scene, List.of())) {
      for (int slot = 0; slot < owner.ids.length; slot++) {
        Part part = new Part(owner, slot);
        graph
            .leftoversOf(owner.object, owner.object)
            .keepComments(part.subject(), byId.get(part.id()));
      }
    }
  }

  static @Nullable Comments of(Part part) {
    return GraphAccess.get()
        .leftoversOf(part.owner().object, part.owner().object)
        .commentsOf(part.subject());
  }
}
