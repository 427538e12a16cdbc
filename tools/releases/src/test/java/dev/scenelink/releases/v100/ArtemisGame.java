package dev.scenelink.releases.v100;

import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.components.SerializationTag;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.artemis.ArtemisScene;
import dev.scenelink.artemis.SceneLinkSystem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A game in artemis-odb. An object's name is its tag. */
public final class ArtemisGame extends Game<ArtemisScene> {
  public static final class Door extends Component {
    public int width;
  }

  public static final class Lever extends Component implements Holder {
    @CrossSceneReference public Door door;
    @CrossSceneReference public List<Door> doors = new ArrayList<>();
    @CrossSceneReference public int whole = -1;

    @Override
    public Object door() {
      return door;
    }

    @Override
    public List<?> doors() {
      return doors;
    }

    @Override
    public Object whole() {
      return whole == -1 ? null : whole;
    }
  }

  public final SceneLinkSystem scenes = new SceneLinkSystem(links);
  public final World world = new World(new WorldConfigurationBuilder().with(scenes).build());

  public ArtemisGame(Path folder) {
    super(folder);
  }

  public FileHandle file(String id) {
    return new FileHandle(folder.toFile()).child(id + ".json");
  }

  @Override
  public ArtemisScene create(String id) {
    return scenes.create(id, file(id));
  }

  @Override
  public ArtemisScene load(String id) throws IOException {
    return scenes.load(file(id));
  }

  @Override
  public void unload(ArtemisScene scene) {
    scenes.unload(scene);
    world.process();
  }

  @Override
  public void save(List<ArtemisScene> all) throws IOException {
    scenes.save(all.toArray(ArtemisScene[]::new));
  }

  @Override
  public void addLever(ArtemisScene scene, String name) {
    add(scene, name, Lever.class);
  }

  @Override
  public void addDoor(ArtemisScene scene, String name) {
    add(scene, name, Door.class);
  }

  private void add(ArtemisScene scene, String name, Class<? extends Component> part) {
    int entity = scene.create();
    world.edit(entity).create(SerializationTag.class).tag = name;
    world.edit(entity).create(part);
  }

  @Override
  public Entity get(ArtemisScene scene, String name) {
    return world.getEntity(scene.get(name));
  }

  @Override
  public Lever leverOf(Object object) {
    return ((Entity) object).getComponent(Lever.class);
  }

  @Override
  public Door doorOf(Object object) {
    return ((Entity) object).getComponent(Door.class);
  }

  @Override
  public Object asWhole(Object object) {
    return ((Entity) object).getId();
  }

  @Override
  public void move(Object object, String name, ArtemisScene to) {
    to.add(((Entity) object).getId());
  }

  @Override
  public void destroy(Object object, ArtemisScene scene) {
    world.delete(((Entity) object).getId());
    world.process();
  }

  @Override
  public void removeDoor(Object object, ArtemisScene scene) {
    world.getMapper(Door.class).remove((Entity) object);
    world.process();
  }
}
