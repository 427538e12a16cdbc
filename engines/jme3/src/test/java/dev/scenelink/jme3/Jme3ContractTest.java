package dev.scenelink.jme3;

import com.jme3.export.Savable;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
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

class Jme3ContractTest extends EngineContract<Node> {
  @Override
  protected Game<Node> start(CrossSceneReferenceManager manager, Path folder) {
    return new Jme3Game(new App(manager, folder));
  }

  private record Jme3Game(App app) implements Game<Node> {
    @Override
    public Node create(String id) {
      return app.scenes.create(id);
    }

    @Override
    public Object addDoor(Node scene, String name) {
      return App.add(scene, name, new DoorControl());
    }

    @Override
    public Lever addLever(Node scene, String name) {
      return new Jme3Lever(App.add(scene, name, new LeverControl()));
    }

    @Override
    public Object door(Node scene, String name) {
      return scene.getChild(name).getControl(DoorControl.class);
    }

    @Override
    public Lever lever(Node scene, String name) {
      return new Jme3Lever(scene.getChild(name).getControl(LeverControl.class));
    }

    @Override
    public int countDoors() {
      List<Spatial> all = new ArrayList<>();
      app.getRootNode().depthFirstTraversal(all::add);
      return (int) all.stream().filter(each -> each.getControl(DoorControl.class) != null).count();
    }

    @Override
    public void destroy(Node scene, Object door) {
      app.scenes.destroy(((DoorControl) door).getSpatial());
    }

    @Override
    public void setId(Object door, LinkId id) {
      app.scenes.setId(door, id);
    }

    @Override
    public Path fileOf(String id) {
      return app.fileOf(id);
    }

    @Override
    public List<Node> save(List<Node> scenes) throws IOException {
      return app.save(scenes.toArray(new Node[0]));
    }

    @Override
    public Node load(String id, SceneInstance instance) {
      Node scene = app.scenes.load(app.scenes.read(id + ".j3o"), instance);
      app.run(1);
      return scene;
    }

    @Override
    public void unload(Node scene) {
      app.scenes.unload(scene);
      app.run(1);
    }
  }

  private record Jme3Lever(LeverControl holder) implements Lever {
    @Override
    public Object door() {
      return holder.door;
    }

    @Override
    public void setDoor(Object door) {
      holder.door = (DoorControl) door;
    }

    @Override
    public List<?> doors() {
      return holder.doors;
    }

    @Override
    public void addDoor(Object door) {
      holder.doors.add((DoorControl) door);
    }

    @Override
    public void setPlain(Object door) {
      holder.plain = (Savable) door;
    }
  }
}
