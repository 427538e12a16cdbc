package dev.scenelink.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkRecord;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** A game that builds its scenes in code, and stores only their link records. */
public final class OwnFormat implements Callable<Boolean> {
  static final class Rope implements Component {
    @CrossSceneReference Entity door;
  }

  private final Map<String, String> disk = new HashMap<>();

  /** Whether a link that one run saves is set in the next. */
  @Override
  public Boolean call() throws IOException {
    SceneLinkSystem scenes = start();
    AshleyScene hub = scenes.create("hub");
    AshleyScene dungeon = scenes.create("dungeon");
    Rope pulled = new Rope();
    hub.spawn("Rope").add(pulled);
    pulled.door = dungeon.spawn("Gate");
    scenes.save(
        List.of(hub, dungeon),
        (scene, guard) -> disk.put(scene.id(), scene.records().get(0).toText()));

    scenes = start();
    hub = new AshleyScene("hub");
    Rope rope = new Rope();
    hub.spawn("Rope").add(rope);
    hub.setRecords(List.of(LinkRecord.fromText(rope, disk.get("hub"))));
    scenes.load(hub, null);

    dungeon = new AshleyScene("dungeon");
    Entity gate = dungeon.spawn("Gate");
    dungeon.setRecords(List.of(LinkRecord.fromText(gate, disk.get("dungeon"))));
    scenes.load(dungeon, null);
    boolean linked = rope.door == gate;
    scenes.unload(dungeon);
    return linked && rope.door == null;
  }

  private static SceneLinkSystem start() {
    SceneLinkSystem scenes = new SceneLinkSystem(new CrossSceneReferenceManager());
    new Engine().addSystem(scenes);
    return scenes;
  }
}
