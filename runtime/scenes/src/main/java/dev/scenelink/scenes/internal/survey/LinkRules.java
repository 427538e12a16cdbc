package dev.scenelink.scenes.internal.survey;

import static dev.scenelink.scenes.internal.survey.Projects.areOneGame;
import static dev.scenelink.scenes.internal.survey.Wording.quote;
import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.scenes.internal.survey.LinkIndex.Target;
import dev.scenelink.scenes.internal.survey.Outline.Format;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows links by their addresses, through named instances and forwarding notes. */
final class LinkRules {
  /** What the files have at an address. {@code source} is that address outside any instance. */
  private record Found(LinkAddress source, @Nullable Outline scene, @Nullable Target target) {}

  private static final String RUN_FIX = "Run scenelink check --fix.";

  private final Survey survey;
  private final LinkIndex index;
  private final Suggestions sceneIds;

  /** Whether a file was malformed, and so may hold what seems to be missing. */
  private final boolean incomplete;

  private final boolean hasCopies;

  LinkRules(Survey survey, LinkIndex index) {
    this.survey = survey;
    this.index = index;
    this.sceneIds = new Suggestions(index.sceneIds());
    this.incomplete = survey.has(Cause.MALFORMED);
    this.hasCopies = survey.has(Cause.DUPLICATE_ID) || survey.has(Cause.DUPLICATE_SCENE);
  }

  Connection follow(Outline from, Outline.Link link) {
    LinkAddress written = LinkAddress.of(link.scene(), requireNonNull(link.id()));
    LinkAddress address = written;
    Found first = lookUp(address, from);
    Found last = first;
    Set<ForwardingNote> notes = new LinkedHashSet<>(0);
    boolean canRewrite = true;
    while (last.target == null && last.scene != null) {
      ForwardingNote note = index.noteIn(last.scene, last.source.id());
      if (note == null || !notes.add(note)) {
        break;
      }
      // Only the game knows whether the new scene belongs to the same instance.
      canRewrite &= last.source.equals(address);
      address = note.to();
      last = lookUp(address, from);
    }
    boolean works = last.target != null || (last.scene != null && last.scene.format == Format.MADE);
    if (!works) {
      LinkAddress home = canRewrite && last.source.equals(address) ? certainHome(last, from) : null;
      if (home != null) {
        survey.repairs.redirect(from, written, home);
      } else {
        keep(notes, last);
      }
      Fault fault = explain(from, link, start(link, address, notes), last, home != null);
      survey.faults.add(fault);
      return new Connection(from, link, first.scene, null, fault.cause());
    }
    if (!canRewrite) {
      keep(notes, last);
    } else if (!notes.isEmpty()) {
      survey.repairs.redirect(from, written, address);
      String rest = start(link, address, notes) + ". " + RUN_FIX;
      survey.faults.add(Fault.of(from.file, link, Cause.FORWARDED, rest));
    }
    return last.target == null
        ? new Connection(from, link, last.scene, null, null)
        : new Connection(from, link, last.target.scene(), last.target.item(), null);
  }

  private void keep(Set<ForwardingNote> notes, Found end) {
    notes.forEach(note -> survey.repairs.keepNotesAbout(note.from().id()));
    survey.repairs.keepNotesAbout(end.source.id());
  }

  /** Where a target is that no note leads to, if nothing else could be meant. */
  private @Nullable LinkAddress certainHome(Found end, Outline from) {
    List<Target> elsewhere = elsewhere(end);
    if (elsewhere.size() != 1) {
      return null;
    }
    Outline scene = elsewhere.get(0).scene();
    LinkId id = end.source.id();
    LinkAddress home = LinkAddress.of(scene.id, id);
    // Two scenes may share an ID that was made up by counting, or that was copied with a file.
    boolean unique = id.high() >>> 32 != 0 && id.low() >>> 32 != 0 && !hasCopies && !incomplete;
    return index.has(new ForwardingNote(end.source, home))
            || (unique && end.scene != null && areOneGame(scene, from))
        ? home
        : null;
  }

  /** Another game's scene of the same id is no place to which a target could have moved. */
  private List<Target> elsewhere(Found end) {
    return index.targetsWith(end.source.id()).stream()
        .filter(target -> !target.scene().id.equals(end.source.scene()))
        .limit(2)
        .toList();
  }

  private static String start(Outline.Link link, LinkAddress end, Set<ForwardingNote> notes) {
    return "links into scene "
        + quote(link.scene())
        + (notes.isEmpty() ? "" : ", whose note forwards it to scene " + quote(end.scene()));
  }

  private Found lookUp(LinkAddress address, Outline from) {
    Outline scene = sceneWith(address.scene(), from);
    if (scene != null) {
      return new Found(address, scene, targetIn(scene, address));
    }
    int at = address.scene().lastIndexOf('@');
    String instance = address.scene().substring(at + 1);
    if (at < 0 || instance.isEmpty() || instance.startsWith("#")) {
      return new Found(address, null, null);
    }
    LinkAddress source =
        new SceneInstance(instance, List.of(address.scene().substring(0, at))).sourceOf(address);
    scene = sceneWith(source.scene(), from);
    return new Found(source, scene, scene == null ? null : targetIn(scene, source));
  }

  /** A scene of the holder's own project comes first, and then one of another module. */
  private @Nullable Outline sceneWith(String sceneId, Outline from) {
    List<Outline> scenes = index.scenesWith(sceneId);
    for (Outline scene : scenes) {
      if (areOneGame(scene, from)) {
        return scene;
      }
    }
    if (!scenes.isEmpty()) {
      return scenes.get(0);
    }
    Outline made = survey.madeScene(sceneId);
    return made != null
        ? made
        : survey.editorLevels.apply(sceneId).map(Survey.EditorLevel::scene).orElse(null);
  }

  /** Looks in a scene and its duplicates, which are reported as such. */
  private @Nullable Target targetIn(Outline scene, LinkAddress address) {
    if (scene.format == Format.MADE) {
      return null;
    }
    if (!scene.format.hasRecords()) {
      Outline.Item item =
          survey.editorLevels.apply(address.scene()).orElseThrow().targets().get(address.id());
      return item == null ? null : new Target(scene, item);
    }
    for (Target target : index.targetsWith(address.id())) {
      if (target.scene().id.equals(scene.id) && areOneGame(target.scene(), scene)) {
        return target;
      }
    }
    return null;
  }

  private Fault explain(Outline from, Outline.Link link, String start, Found end, boolean certain) {
    List<Target> elsewhere = elsewhere(end);
    Cause cause;
    String rest;
    if (!elsewhere.isEmpty()) {
      Target target = elsewhere.get(0);
      cause = Cause.MOVED_TARGET;
      rest =
          ", but its target is in scene %s, at %s. "
                  .formatted(quote(target.scene().id), target.place())
              + (certain
                  ? RUN_FIX
                  : from.format == Format.J3O
                      ? "Link the field again, and save this scene."
                      : "Name that scene on this line.");
    } else if (end.scene != null) {
      cause = Cause.MISSING_TARGET;
      rest =
          ", where nothing has the ID %s. Restore the target, or change or remove the link."
              .formatted(end.source.id());
    } else {
      cause = Cause.MISSING_SCENE;
      rest =
          incomplete
              ? ", which no readable file has. Mend the malformed files first."
              : ", which none of the files has."
                  + sceneIds.hint(end.source.scene())
                  + " Check its file with them, or remove the link. If the game makes that scene,"
                  + " list it as check.made-scenes in scenelink.properties.";
    }
    return Fault.of(from.file, link, cause, start + rest);
  }
}
