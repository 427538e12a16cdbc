package dev.scenelink.scenes;

import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.graph.Leftovers;
import dev.scenelink.scenes.internal.yaml.Refusal;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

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
  public UnknownComponent newUnknownComponent(String id) {
    return new UnknownComponent(id);
  }

  @Override
  public void setWarnings(Scene scene, List<String> warnings) {
    scene.warnings = warnings;
  }

  @Override
  public Set<Object> destroyedParts(Scene scene) {
    Set<Object> parts = Collections.newSetFromMap(new IdentityHashMap<>());
    scene.neighbourhood().forEach(each -> each.destroyedParts.addTo(parts));
    return parts;
  }

  @Override
  public SceneFormatException malformed(String file, Refusal refusal) {
    return new SceneFormatException(
        file, refusal.line(), String.valueOf(refusal.getMessage()), refusal.getCause());
  }
}
