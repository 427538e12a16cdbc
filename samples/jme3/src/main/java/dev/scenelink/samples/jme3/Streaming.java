package dev.scenelink.samples.jme3;

import com.jme3.app.state.AbstractAppState;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.jme3.SceneLinkState;
import dev.scenelink.levels.Levels;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;

/** Loads the rooms near the player in the background, and unloads those left behind. */
final class Streaming extends AbstractAppState {
  private static final float NEAR = 19;
  private static final float FAR = 21;

  private final SceneLinkState scenes;
  private final Levels levels;
  private final Spatial player;
  private final Map<Room, CompletableFuture<Node>> wanted = new EnumMap<>(Room.class);

  Streaming(SceneLinkState scenes, Levels levels, Spatial player) {
    this.scenes = scenes;
    this.levels = levels;
    this.player = player;
  }

  /** Whether no room is on its way in. */
  boolean isIdle() {
    return !wanted.isEmpty() && wanted.values().stream().allMatch(CompletableFuture::isDone);
  }

  /** Unloads every room, as before loading a saved game. Those nearby come back by themselves. */
  void unloadAll() {
    wanted.values().forEach(scene -> scenes.unload(scene.join()));
    wanted.clear();
  }

  @Override
  public void update(float tpf) {
    for (Room room : Room.values()) {
      float distance = room.middle().distance(player.getLocalTranslation());
      CompletableFuture<Node> scene = wanted.get(room);
      if (scene == null && distance < NEAR) {
        wanted.put(room, approach(room));
      } else if (scene != null && scene.isDone() && distance > FAR) {
        wanted.remove(room);
        scenes.unload(scene.join());
      }
    }
  }

  private CompletableFuture<Node> approach(Room room) {
    return room == Room.TOWER
        ? levels
            .loadInBackground(room.asset(), ForkJoinPool.commonPool())
            .thenApply(level -> level.scene(Node.class))
        : scenes.loadInBackground(room.asset(), ForkJoinPool.commonPool());
  }
}
