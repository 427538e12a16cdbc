package dev.scenelink.scenes.internal.survey;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scenes, targets and forwarding notes of a set of files, by their IDs. */
public final class LinkIndex {
  /** An object with an ID, and its scene. */
  public record Target(Outline scene, Outline.Item item) {
    String place() {
      return scene.place(item.line());
    }
  }

  private record Address(Outline scene, LinkId id) {}

  private final Map<String, List<Outline>> scenes = new HashMap<>();
  private final Map<LinkId, List<Target>> targets = new HashMap<>();
  private final Map<Address, ForwardingNote> notes = new HashMap<>();
  private final Set<ForwardingNote> allNotes = new HashSet<>();

  LinkIndex(List<Outline> outlines) {
    for (Outline scene : outlines) {
      scenes.computeIfAbsent(scene.id, id -> new ArrayList<>(1)).add(scene);
      for (Outline.Item item : scene.items) {
        for (LinkId id : item.ids()) {
          targets.computeIfAbsent(id, key -> new ArrayList<>(1)).add(new Target(scene, item));
        }
      }
      allNotes.addAll(scene.notes);
      for (ForwardingNote note : scene.notes) {
        if (note.from().scene().equals(scene.id) && !note.from().equals(note.to())) {
          notes.put(new Address(scene, note.from().id()), note);
        }
      }
    }
  }

  Set<String> sceneIds() {
    return scenes.keySet();
  }

  public List<Outline> scenesWith(String sceneId) {
    return scenes.getOrDefault(sceneId, List.of());
  }

  public List<Target> targetsWith(LinkId id) {
    return targets.getOrDefault(id, List.of());
  }

  @Nullable ForwardingNote noteIn(Outline scene, LinkId id) {
    return notes.get(new Address(scene, id));
  }

  /** Whether any scene has this note. The scene that a target entered keeps it too. */
  boolean has(ForwardingNote note) {
    return allNotes.contains(note);
  }
}
