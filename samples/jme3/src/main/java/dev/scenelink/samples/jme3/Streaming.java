package dev.scenelink.samples.jme3;

import com.jme3.app.state.AbstractAppState;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.jme3.SceneLinkState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;

/** Loads the rooms near the player in the background, and saves and unloads those left behind. */
final class Streaming extends AbstractAppState {
  private static final float NEAR = 19;
  private static final float FAR = 21;

  private final SceneLinkState scenes;
  private final Tower tower;
  private final Spatial player;
  private final Path folder;
  private final Map<Room, CompletableFuture<Node>> wanted = new EnumMap<>(Room.class);

  Streaming(SceneLinkState scenes, Tower tower, Spatial player, Path folder) {
    this.scenes = scenes;
    this.tower = tower;
    this.player = player;
    this.folder = folder;
  }

  /** Whether no room is on its way in. */
  boolean isIdle() {
    return !wanted.isEmpty() && wanted.values().stream().allMatch(CompletableFuture::isDone);
  }

  @Override
  public void update(float tpf) {
    for (Room room : Room.values()) {
      float distance = room.middle().distance(player.getLocalTranslation());
      CompletableFuture<Node> scene = wanted.get(room);
      if (scene == null && distance < NEAR) {
        wanted.put(room, approach(room));
      } else if (scene != null && scene.isDone() && distance > FAR) {
        leave(room, scene.join());
      }
    }
  }

  private CompletableFuture<Node> approach(Room room) {
    return room == Room.TOWER
        ? tower.loadInBackground(ForkJoinPool.commonPool())
        : scenes.loadInBackground(room.asset(), ForkJoinPool.commonPool());
  }

  /** The file keeps the state of the room's lever and door, and its links, waiting or not. */
  private void leave(Room room, Node scene) {
    wanted.remove(room);
    if (room == Room.TOWER) {
      tower.unload();
      return;
    }
    try {
      scenes.save(scene, folder.resolve(room.asset()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    scenes.unload(scene);
  }
}
