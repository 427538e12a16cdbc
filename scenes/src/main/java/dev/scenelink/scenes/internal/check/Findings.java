package dev.scenelink.scenes.internal.check;

import dev.scenelink.runtime.SavedLink;
import dev.scenelink.scenes.Finding;
import dev.scenelink.scenes.Finding.Kind;
import dev.scenelink.scenes.internal.yaml.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Finds one file's broken links and duplicate IDs, and words them. */
public final class Findings {
  private final LinkIndex index;
  private final Outline outline;
  private final List<Finding> found = new ArrayList<>();

  private Findings(LinkIndex index, Outline outline) {
    this.index = index;
    this.outline = outline;
  }

  public static List<Finding> in(Outline outline, LinkIndex index) {
    Findings findings = new Findings(index, outline);
    // Every ID of a copied scene is a duplicate, and one finding says it all.
    boolean copied = findings.checkSceneId();
    outline.targets().forEach(target -> findings.checkTarget(target, copied));
    outline.links().forEach(findings::checkLink);
    return findings.found;
  }

  private boolean checkSceneId() {
    List<Outline> twins = index.scenesWith(outline.sceneId());
    if (twins.size() > 1) {
      Outline other = twins.get(twins.get(0).file().equals(outline.file()) ? 1 : 0);
      add(
          outline.idLine(),
          Kind.DUPLICATE_SCENE,
          "The scene id %s is also at %s:%s. Give the copy a new scene id and new IDs."
              .formatted(Refusal.excerpt(outline.sceneId()), other.file(), other.idLine()));
    }
    return twins.size() > 1;
  }

  private void checkTarget(Outline.Target target, boolean copiedScene) {
    List<Outline.Target> twins = index.targetsWith(target.id());
    if (twins.size() < 2) {
      return;
    }
    Outline.Target other = twins.get(twins.get(0).equals(target) ? 1 : 0);
    if (!copiedScene
        || !other.sceneId().equals(target.sceneId())
        || other.file().equals(target.file())) {
      add(
          target.line(),
          Kind.DUPLICATE_ID,
          "%s has the ID %s, and so has %s at %s:%s. Give the copy new IDs."
              .formatted(
                  Refusal.excerpt(target.name()),
                  target.id(),
                  Refusal.excerpt(other.name()),
                  other.file(),
                  other.line()));
    }
  }

  private void checkLink(Outline.Link link) {
    SavedLink saved = link.saved();
    if (index.leadsToTarget(saved)) {
      return;
    }
    String start =
        "The field %s of %s links into scene %s"
            .formatted(
                Refusal.excerpt(saved.field()),
                Refusal.excerpt(link.holder()),
                Refusal.excerpt(saved.scene()));
    List<Outline.Target> elsewhere = index.targetsWith(saved.target());
    if (!elsewhere.isEmpty()) {
      Outline.Target target = elsewhere.get(0);
      add(
          link.line(),
          Kind.MOVED_TARGET,
          "%s, but its target is in scene %s, at %s:%s. Name that scene on this line."
              .formatted(start, Refusal.excerpt(target.sceneId()), target.file(), target.line()));
    } else if (index.scenesWith(saved.scene()).isEmpty()) {
      add(
          link.line(),
          Kind.MISSING_SCENE,
          start
              + (index.incomplete
                  ? ", which no readable file has. Mend the malformed files first."
                  : ", which none of the files has. Check its file with them, or remove the link."));
    } else {
      add(
          link.line(),
          Kind.MISSING_TARGET,
          "%s, where nothing has the ID %s. Restore the target, or change or remove the link."
              .formatted(start, saved.target()));
    }
  }

  private void add(int line, Kind kind, String message) {
    found.add(new Finding(outline.file(), line, kind, message));
  }
}
