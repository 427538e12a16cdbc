package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.FrameBudget;
import java.util.Collections;

/** Takes one scene out of the engine, at once or over several frames. Call it inside a batch. */
final class SceneUnload {
  private final EngineScenes host;
  private final AshleyScene scene;

  SceneUnload(EngineScenes host, AshleyScene scene) {
    this.host = host;
    this.scene = scene;
  }

  /** Does as much as fits, and returns whether the scene is gone. */
  boolean advance(FrameBudget budget) {
    if (scene.host != host) {
      return true;
    }
    if (!scene.unloaded && !clearLinks(budget)) {
      return false;
    }
    while (scene.members.first() != null) {
      if (!host.removing.hasRoom(budget)) {
        return false;
      }
      for (int i = 0; i < EnginePace.SLICE && scene.members.first() != null; i++) {
        remove(next());
      }
    }
    if (budget != FrameBudget.UNLIMITED && !host.removing.isSettled()) {
      return false;
    }
    scene.parts.leave(FrameBudget.UNLIMITED);
    scene.host = null;
    host.open.remove(scene);
    scene.stored = null;
    return true;
  }

  private boolean clearLinks(FrameBudget budget) {
    if (!host.isCaughtUp && host.links.isLoaded(scene)) {
      scene.members.snapshot().forEach(host.owners::sync);
    }
    if (!host.links.unload(scene, budget)) {
      return false;
    }
    host.loaded.remove(scene);
    scene.unloaded = true;
    scene.putOff = null;
    scene.origin = null;
    scene.store(Collections.emptyList(), false);
    return true;
  }

  /**
   * Ashley searches each of its lists from the front for an entity, and fills the gap with the last
   * one. Once the first of a kind has gone, the last is therefore always in the scene's first
   * place, and no search goes further than that.
   */
  private SceneEntity next() {
    while (!scene.firstOfEachKind.isEmpty()) {
      Integer kind = scene.firstOfEachKind.keySet().iterator().next();
      SceneEntity member = requireNonNull(scene.firstOfEachKind.remove(kind));
      if (member.scene == scene) {
        return member;
      }
    }
    return requireNonNull(scene.members.last());
  }

  private void remove(SceneEntity member) {
    host.owners.dismiss(member);
    if (!member.due) {
      host.removing.ask();
      host.engine().removeEntity(member.entity);
    }
  }
}
