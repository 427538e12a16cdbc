package dev.scenelink.scenes;

import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.FileIds;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.graph.Leftovers;
import dev.scenelink.scenes.internal.yaml.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The implementation of {@link GraphAccess}, which must be in this package to see its members. */
final class HiddenMembers extends GraphAccess {
  @Override
  public Leftovers leftoversOf(Scene scene) {
    return scene.leftovers;
  }

  @Override
  public Leftovers leftoversOf(GameObject owner, Object part) {
    return part instanceof UnknownComponent unknown ? unknown.fields : owner.leftovers;
  }

  @Override
  public FileIds fileIdsOf(GameObject object) {
    return object.fileIds;
  }

  @Override
  public FileHistory historyOf(Scene scene) {
    return scene.history;
  }

  @Override
  public @Nullable Object entityOf(GameObject object) {
    return object.entity;
  }

  @Override
  public void setEntity(GameObject object, Object entity) {
    object.scene.claim(entity, object);
    object.entity = entity;
  }

  @Override
  public void take(GameObject object, Scene to) {
    Hierarchy.take(object, to);
  }

  @Override
  public UnknownComponent newUnknownComponent(String id) {
    return new UnknownComponent(id);
  }

  @Override
  public void setWarnings(Scene scene, List<String> warnings) {
    scene.warnings = warnings;
  }

  @Override
  public SceneFormatException malformed(String file, Refusal refusal) {
    return new SceneFormatException(
        file, refusal.line(), String.valueOf(refusal.getMessage()), refusal.getCause());
  }
}
