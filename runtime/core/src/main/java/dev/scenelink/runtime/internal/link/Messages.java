package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.Table;
import org.jspecify.annotations.Nullable;

/** Puts scenes, objects and problems into words. No failure of the game's code gets out. */
public final class Messages {
  private final PublicValues values;
  private final Names names;

  Messages(PublicValues values, Names names) {
    this.names = names;
    this.values = values;
  }

  /** Names a scene, as in {@code scene "hub"}. */
  public String scene(SceneKey scene) {
    String name = names.describe(scene.id);
    if (name == null) {
      return "scene " + scene;
    }
    return scene.instance == null ? name : name + " (" + scene.instance + ")";
  }

  /** Names an object of a table's scene, with that scene. */
  public String describe(Table table, Object object) {
    String name = table.owner == null ? object.getClass().getName() : table.owner.describe(object);
    return table.owner == null && table.scene.id.isEmpty()
        ? name
        : name + " in " + scene(table.scene);
  }

  /** The name that the designer typed for a target, or null. */
  @Nullable String targetName(SceneKey scene, LinkId liveId) {
    return names.targetName(LinkAddress.of(scene.id, scene.translate(liveId)));
  }

  /** What a level's own reader has to say about a target that is not there, or null. */
  @Nullable String whyMissing(SceneKey scene, LinkId liveId) {
    return names.whyMissing(LinkAddress.of(scene.id, scene.translate(liveId)));
  }

  public LinkProblem problem(LinkTable table, int row, Defect defect) {
    return problem(table, table.object(row), table.key(row), table.address(row), defect);
  }

  public LinkProblem problem(Table table, Object holder, String key, Defect defect) {
    return problem(table, holder, key, null, defect);
  }

  /** The key is empty if the problem is about the object itself. */
  public LinkProblem problem(
      Table table, Object holder, String key, @Nullable LinkAddress address, Defect defect) {
    String subject = (key.isEmpty() ? "" : key + " of ") + describe(table, holder);
    String message = "[" + defect.cause + "] " + subject + ": " + defect.explanation;
    return values.problem(table.scene.id, holder, key, address, defect, message);
  }

  /** An exception that says what was refused, and then the problem that is the reason. */
  public static LinkException refusal(String refused, LinkProblem problem) {
    Throwable cause = problem.exception();
    String message = refused + " " + problem;
    return cause == null ? new LinkException(message) : new LinkException(message, cause);
  }
}
