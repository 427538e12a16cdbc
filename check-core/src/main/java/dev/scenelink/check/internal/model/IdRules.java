package dev.scenelink.check.internal.model;

import static dev.scenelink.check.internal.model.Words.quote;
import static java.util.Objects.requireNonNull;

import dev.scenelink.check.internal.model.LinkIndex.Target;
import dev.scenelink.check.internal.model.Outline.Format;
import dev.scenelink.runtime.LinkId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the broken links and duplicate IDs of the formats that store link records. */
final class IdRules {
  private final Survey survey;
  private final LinkIndex index;
  private final Suggestions sceneIds;
  private final boolean incomplete;

  IdRules(Survey survey, LinkIndex index) {
    this.survey = survey;
    this.index = index;
    this.sceneIds = new Suggestions(index.sceneIds());
    this.incomplete = survey.isIncomplete();
  }

  void check(Outline scene) {
    // Every ID of a copied scene is a duplicate, and one fault says it all.
    boolean copied = checkSceneId(scene);
    scene.items.forEach(item -> checkId(scene, item, copied));
    scene.links.forEach(link -> survey.connections.add(follow(scene, link)));
  }

  /** Built-in scenes that are checked together are one game, wherever they lie. */
  private static boolean areOneGame(Outline a, Outline b) {
    return a.project.equals(b.project) || (a.format == Format.SCENE && b.format == Format.SCENE);
  }

  /** An engine's file gets a scene id just by being saved, which matters only once it has links. */
  private static boolean takesPartInLinks(Outline scene) {
    return scene.format == Format.SCENE
        || !scene.links.isEmpty()
        || scene.items.stream().anyMatch(item -> item.id() != null);
  }

  private boolean checkSceneId(Outline scene) {
    List<Outline> twins = index.scenesWith(scene.id);
    if (twins.size() < 2 || !takesPartInLinks(scene)) {
      return false;
    }
    for (Outline other : twins) {
      if (!other.equals(scene) && areOneGame(scene, other) && takesPartInLinks(other)) {
        String message =
            "The scene id %s is also at %s. Give the copy a new scene id and new IDs."
                .formatted(quote(scene.id), other.place(other.line));
        survey.faults.add(new Fault(scene.file, scene.line, Cause.DUPLICATE_SCENE, message));
        return true;
      }
    }
    return false;
  }

  private void checkId(Outline scene, Outline.Item item, boolean copiedScene) {
    if (item.id() == null) {
      return;
    }
    Target self = new Target(scene, item);
    for (Target other : index.targetsWith(item.id())) {
      if (!other.equals(self) && areOneGame(scene, other.scene())) {
        if (!copiedScene || !other.scene().id.equals(scene.id) || other.scene().equals(scene)) {
          String message =
              "%s has the ID %s, and so has %s at %s. Give the copy new IDs."
                  .formatted(item.describe(), item.id(), other.item().describe(), other.place());
          survey.faults.add(
              new Fault(scene.file, item.line(), Cause.DUPLICATE_ID, item.name(), "", message));
        }
        return;
      }
    }
  }

  private Connection follow(Outline from, Outline.Link link) {
    LinkId id = requireNonNull(link.id());
    Outline named = sceneWith(link.scene(), from);
    Target target = named == null ? null : targetIn(named, link.scene(), id);
    if (target != null) {
      return new Connection(from, link, target.scene(), target.item(), null);
    }
    Outline to = named;
    String sceneId = link.scene();
    Set<Outline> visited = new HashSet<>();
    while (to != null && visited.add(to)) {
      Outline.Note note = index.noteIn(to, id);
      if (note == null) {
        break;
      }
      sceneId = note.scene();
      to = sceneWith(sceneId, from);
      target = to == null ? null : targetIn(to, sceneId, id);
      if (target != null) {
        String rest =
            "links into scene %s, which forwards it to scene %s. Run scenelink check --fix."
                .formatted(quote(link.scene()), quote(sceneId));
        survey.faults.add(Fault.of(from, link, Cause.FORWARDED, rest));
        return new Connection(from, link, target.scene(), target.item(), null);
      }
    }
    String start = "links into scene " + quote(link.scene());
    if (!sceneId.equals(link.scene())) {
      start += ", which forwards it to scene " + quote(sceneId);
    }
    Fault fault = explain(from, link, start, sceneId, to != null);
    survey.faults.add(fault);
    return new Connection(from, link, named, null, fault.cause());
  }

  private Fault explain(
      Outline from, Outline.Link link, String start, String sceneId, boolean sceneExists) {
    List<Target> elsewhere = index.targetsWith(requireNonNull(link.id()));
    if (!elsewhere.isEmpty()) {
      Target target = elsewhere.get(0);
      String fix =
          from.format == Format.J3O
              ? "Link the field again, and save this scene."
              : "Name that scene on this line.";
      return Fault.of(
          from,
          link,
          Cause.MOVED_TARGET,
          "%s, but its target is in scene %s, at %s. %s"
              .formatted(start, quote(target.scene().id), target.place(), fix));
    }
    if (sceneExists) {
      return Fault.of(
          from,
          link,
          Cause.MISSING_TARGET,
          "%s, where nothing has the ID %s. Restore the target, or change or remove the link."
              .formatted(start, link.id()));
    }
    String rest =
        incomplete
            ? ", which no readable file has. Mend the malformed files first."
            : ", which none of the files has.%s Check its file with them, or remove the link."
                .formatted(sceneIds.hint(sceneId));
    return Fault.of(from, link, Cause.MISSING_SCENE, start + rest);
  }

  /** A scene of the holder's own project comes first, and then one of another module. */
  private @Nullable Outline sceneWith(String sceneId, Outline from) {
    List<Outline> scenes = index.scenesWith(sceneId);
    for (Outline scene : scenes) {
      if (areOneGame(scene, from)) {
        return scene;
      }
    }
    return scenes.isEmpty()
        ? survey.editorLevels.apply(sceneId).map(Survey.EditorLevel::scene).orElse(null)
        : scenes.get(0);
  }

  /** Looks in a scene and its duplicates, which are reported as such. */
  private @Nullable Target targetIn(Outline scene, String sceneId, LinkId id) {
    if (!scene.format.hasRecords()) {
      Outline.Item item = survey.editorLevels.apply(sceneId).orElseThrow().targets().get(id);
      return item == null ? null : new Target(scene, item);
    }
    for (Target target : index.targetsWith(id)) {
      if (target.scene().id.equals(scene.id) && areOneGame(target.scene(), scene)) {
        return target;
      }
    }
    return null;
  }
}
