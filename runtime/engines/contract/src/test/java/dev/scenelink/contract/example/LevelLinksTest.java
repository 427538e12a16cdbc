package dev.scenelink.contract.example;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.contract.EngineContract;
import dev.scenelink.contract.Game;
import dev.scenelink.contract.Lever;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The manual's example adapter keeps the contract. */
final class LevelLinksTest extends EngineContract<Level> {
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
  protected Game<Level> start(CrossSceneReferenceManager manager, Path folder) {
    return new LevelGame(new LevelLinks(manager, folder), folder, new ArrayList<>());
  }

  private record LevelGame(LevelLinks adapter, Path folder, List<Level> open)
      implements Game<Level> {
    @Override
    public Level create(String id) {
      Level level = new Level(id);
      adapter.links.load(level);
      open.add(level);
      return level;
    }

    @Override
    public Level load(String id, SceneInstance instance) throws IOException {
      Level level = adapter.load(id, instance);
      open.add(level);
      return level;
    }

    @Override
    public void unload(Level level) {
      adapter.links.unload(level);
      open.remove(level);
    }

    @Override
    public List<Level> save(List<Level> levels) throws IOException {
      return adapter.save(levels);
    }

    @Override
    public Path fileOf(String id) {
      return folder.resolve(id);
    }

    @Override
    public Object addDoor(Level level, String name) {
      return level.add(name, new Prop());
    }

    @Override
    public Prop door(Level level, String name) {
      return level.props.stream().filter(prop -> prop.name.equals(name)).findFirst().orElseThrow();
    }

    @Override
    public int countDoors() {
      return (int)
          open.stream()
              .flatMap(level -> level.props.stream())
              .filter(prop -> !(prop instanceof WallLever))
              .count();
    }

    @Override
    public void destroy(Level level, Object door) {
      adapter.destroy((Prop) door);
    }

    @Override
    public void setId(Object door, LinkId id) {
      adapter.links.setId(door, id);
    }

    @Override
    public Lever addLever(Level level, String name) {
      level.add(name, new WallLever());
      return lever(level, name);
    }

    @Override
    public Lever lever(Level level, String name) {
      WallLever it = (WallLever) door(level, name);
      return Lever.of(
          it, Prop.class, () -> it.door, d -> it.door = d, () -> it.doors, d -> it.plain = d);
    }
  }
}
