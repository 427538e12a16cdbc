package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** Has the links to an object wait for as long as it is disabled. */
public final class Disabling {
  private final Registrar registrar;
  private final Parts parts;
  private final SceneDirectory scenes;

  public Disabling(Registrar registrar, Parts parts, SceneDirectory scenes) {
    this.registrar = registrar;
    this.parts = parts;
    this.scenes = scenes;
  }

  public void set(TargetTable targets, Collection<?> objects, boolean disabled) {
    List<Object> changed = new ArrayList<>();
    for (Object object : objects) {
      if (targets.setDisabled(object, disabled)) {
        changed.add(object);
      }
    }
    for (Object object : changed) {
      relink(targets, object, disabled);
      for (TargetTable handMade : scenes.handMadeLocators.of(object)) {
        handMade.setDisabled(object, disabled);
        relink(handMade, object, disabled);
      }
      Object whole = parts.wholeOf(targets, object);
      if (whole != null && !targets.isDisabled(whole)) {
        parts.reconsider(targets, whole, Collections.emptySet());
      }
    }
  }

  private void relink(TargetTable targets, Object target, boolean disabled) {
    if (disabled) {
      registrar.withdrawLinksTo(targets, target);
    } else {
      registrar.fillLinksTo(targets, target);
    }
  }
}
