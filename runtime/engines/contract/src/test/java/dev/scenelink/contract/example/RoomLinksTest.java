package dev.scenelink.contract.example;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.contract.EngineContract;
import dev.scenelink.contract.Game;
import dev.scenelink.contract.Lever;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.LiveScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The manual's example adapter keeps the contract. */
final class RoomLinksTest extends EngineContract<LiveScene> {
  @SuppressWarnings("serial") // Its list is an ArrayList.
  static final class WallLever extends Prop {
    @CrossSceneReference Prop door;
    @CrossSceneReference List<Prop> doors = new ArrayList<>();
    Prop plain;

    @Override
    void forEachReference(BiConsumer<String, Prop> visitor) {
      visitor.accept("door", door);
      doors.forEach(each -> visitor.accept("doors", each));
      visitor.accept("plain", plain);
    }
  }

  @Override
  protected Game<LiveScene> start(CrossSceneReferenceManager manager, Path folder) {
    return new RoomGame(new RoomLinks(manager, folder));
  }

  record RoomGame(RoomLinks adapter) implements Game<LiveScene> {
    @Override
    public LiveScene create(String id) {
      LiveScene scene = adapter.links.newScene(id, null);
      scene.setFront(new Room(id));
      adapter.links.load(List.of(scene));
      return scene;
    }

    @Override
    public LiveScene load(String id, SceneInstance instance) throws IOException {
      LiveScene scene = adapter.read(id, instance);
      adapter.links.load(List.of(scene));
      return scene;
    }

    @Override
    public void unload(LiveScene scene) {
      adapter.links.unload(scene);
    }

    @Override
    public List<LiveScene> save(List<LiveScene> scenes) throws IOException {
      return adapter.links.save(scenes, adapter);
    }

    @Override
    public Path fileOf(String id) {
      return adapter.fileOf(id);
    }

    <T extends Prop> T add(LiveScene scene, String name, T prop) {
      prop.name = name;
      adapter.place(scene.add(prop, null));
      return prop;
    }

    @Override
    public Object addDoor(LiveScene scene, String name) {
      return add(scene, name, new Prop());
    }

    @Override
    public Prop door(LiveScene scene, String name) {
      return propsOf(scene).filter(prop -> prop.name.equals(name)).findFirst().orElseThrow();
    }

    @Override
    public int countDoors() {
      return (int)
          adapter.links.loaded().stream()
              .flatMap(RoomGame::propsOf)
              .filter(prop -> !(prop instanceof WallLever))
              .count();
    }

    private static Stream<Prop> propsOf(LiveScene scene) {
      return ((Room) scene.front()).props.stream();
    }

    @Override
    public void destroy(LiveScene scene, Object door) {
      adapter.links.play().destroy(adapter.links.require(door));
    }

    @Override
    public void setId(Object door, LinkId id) {
      adapter.links.setId(door, id);
    }

    @Override
    public Lever addLever(LiveScene scene, String name) {
      add(scene, name, new WallLever());
      return lever(scene, name);
    }

    @Override
    public Lever lever(LiveScene scene, String name) {
      WallLever it = (WallLever) door(scene, name);
      return Lever.of(
          it, Prop.class, () -> it.door, d -> it.door = d, () -> it.doors, d -> it.plain = d);
    }
  }
}
