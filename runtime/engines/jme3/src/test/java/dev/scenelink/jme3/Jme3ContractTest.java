package dev.scenelink.jme3;

import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.contract.Lever;
import dev.scenelink.contract.PlayContract;
import dev.scenelink.contract.PlayGame;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

class Jme3ContractTest extends PlayContract<Node> {
  @Override
  protected PlayGame<Node> start(CrossSceneReferenceManager manager, Path folder) {
    return new Jme3Game(new App(manager, folder), new HashMap<>());
  }

  private record Jme3Game(App app, Map<Node, Path> files) implements PlayGame<Node> {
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
      return fieldsOf(App.add(scene, name, new LeverControl()));
    }

    @Override
    public Object door(Node scene, String name) {
      return named(scene, name).getControl(DoorControl.class);
    }

    @Override
    public Lever lever(Node scene, String name) {
      LeverControl lever = named(scene, name).getControl(LeverControl.class);
      return lever != null
          ? fieldsOf(lever)
          : fieldsOf(named(scene, name).getControl(MissileControl.class));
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
      Map<Node, Path> places = new HashMap<>();
      for (Node scene : scenes) {
        places.put(scene, files.getOrDefault(scene, fileOf(SceneLinkState.sceneIdOf(scene))));
      }
      return app.scenes.save(places);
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

    @Override
    public Node create(String id, Path file) {
      Node scene = create(id);
      files.put(scene, file);
      return scene;
    }

    @Override
    public boolean has(Node scene, String name) {
      return named(scene, name) != null;
    }

    @Override
    public Object whole(Node scene, String name) {
      return named(scene, name);
    }

    @Override
    public void addSecondDoor(Node scene, String name) {
      named(scene, name).addControl(new DoorControl());
      app.scenes.partsChanged(named(scene, name));
    }

    @Override
    public Lever addMissile(Node scene, String name) {
      return fieldsOf(App.add(scene, name, new MissileControl()));
    }

    @Override
    public void remove(Node scene, String name) {
      app.scenes.destroy(named(scene, name));
    }

    @Override
    public void move(Node from, String name, Node to) {
      app.scenes.move(named(from, name), to);
    }

    @Override
    public void setEnabled(Node scene, String name, boolean enabled) {
      app.scenes.setEnabled(named(scene, name), enabled);
    }

    @Override
    public Node reload(Node scene) throws IOException {
      try {
        return app.scenes.reload(scene, app.scenes.read(SceneLinkState.sceneIdOf(scene) + ".j3o"));
      } catch (AssetLoadException e) {
        throw new IOException(e);
      }
    }

    /** The engine has exceptions of its own for what the contract calls an IOException. */
    @Override
    public CompletableFuture<Node> loadInBackground(String id, Executor executor) {
      CompletableFuture<Node> result = app.scenes.loadInBackground(id + ".j3o", executor);
      return Files.exists(fileOf(id))
          ? result
          : result.exceptionallyCompose(
              failure ->
                  CompletableFuture.failedFuture(
                      failure instanceof AssetNotFoundException
                          ? new IOException(failure)
                          : failure));
    }

    @Override
    public CompletableFuture<Void> unloadInBackground(Node scene) {
      return app.scenes.unloadInBackground(scene);
    }

    @Override
    public void frame() {
      app.run(1);
    }

    @Override
    public void keepProgress() {
      app.scenes.keepProgress(id -> id + ".j3o");
    }

    @Override
    public void useDerivedIds() {
      app.scenes.useDerivedIds();
    }

    @Override
    public LinkId idOf(Object door) {
      return app.scenes.graph.links.idOf(door);
    }

    @Override
    public boolean linksToOtherGames() {
      return false; // A manager serves one application at a time.
    }

    @Override
    public void close() {
      app.getStateManager().detach(app.scenes);
      app.run(1);
    }

    private Spatial named(Node scene, String name) {
      return app.named(scene, name);
    }
  }

  private static Lever fieldsOf(LeverControl lever) {
    return Lever.of(
        lever,
        DoorControl.class,
        () -> lever.door,
        door -> lever.door = door,
        () -> lever.doors,
        door -> lever.plain = door);
  }

  private static Lever fieldsOf(MissileControl missile) {
    return Lever.of(
        missile,
        DoorControl.class,
        missile::getDoor,
        missile::setDoor,
        () -> missile.doors,
        door -> missile.plain = door);
  }
}
