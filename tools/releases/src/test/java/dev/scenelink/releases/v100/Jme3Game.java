package dev.scenelink.releases.v100;

import com.jme3.export.InputCapsule;
import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import com.jme3.export.OutputCapsule;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.control.Control;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.jme3.SceneLinkState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A game in jMonkeyEngine. */
public final class Jme3Game extends Game<Node> {
  public abstract static class Idle extends AbstractControl {
    @Override
    protected void controlUpdate(float tpf) {}

    @Override
    protected void controlRender(RenderManager renderer, ViewPort view) {}
  }

  public static final class Door extends Idle {}

  /** Only its single door is ever in its own scene, so that is all that it must write. */
  public static final class Lever extends Idle implements Holder {
    @CrossSceneReference public Door door;
    @CrossSceneReference public List<Door> doors = new ArrayList<>();
    @CrossSceneReference public Spatial whole;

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
      return whole;
    }

    @Override
    public void write(JmeExporter exporter) throws IOException {
      super.write(exporter);
      OutputCapsule out = exporter.getCapsule(this);
      out.write(door, "door", null);
    }

    @Override
    public void read(JmeImporter importer) throws IOException {
      super.read(importer);
      InputCapsule in = importer.getCapsule(this);
      door = (Door) in.readSavable("door", null);
    }
  }

  public final App app;
  public final SceneLinkState scenes;
  private final Map<Node, Path> files = new HashMap<>();

  public Jme3Game(Path folder) {
    super(folder);
    app = new App(folder);
    scenes = new SceneLinkState(app, app.getRootNode(), links);
    app.getStateManager().attach(scenes);
  }

  public Path file(String id) {
    return folder.resolve(id + ".j3o");
  }

  @Override
  public Node create(String id) {
    return withFile(scenes.create(id), id);
  }

  @Override
  public Node load(String id) {
    return withFile(scenes.load(id + ".j3o"), id);
  }

  private Node withFile(Node scene, String id) {
    files.put(scene, file(id));
    return scene;
  }

  @Override
  public void unload(Node scene) {
    scenes.unload(scene);
  }

  @Override
  public void save(List<Node> all) throws IOException {
    Map<Node, Path> chosen = new HashMap<>(files);
    chosen.keySet().retainAll(all);
    scenes.save(chosen);
  }

  @Override
  public void addLever(Node scene, String name) {
    add(scene, name, new Lever());
  }

  @Override
  public void addDoor(Node scene, String name) {
    add(scene, name, new Door());
  }

  /** Attaches a node that has the control. */
  public static <T extends Control> T add(Node parent, String name, T control) {
    Node node = new Node(name);
    node.addControl(control);
    parent.attachChild(node);
    return control;
  }

  @Override
  public Spatial get(Node scene, String name) {
    return scene.getChild(name);
  }

  @Override
  public Lever leverOf(Object object) {
    return ((Spatial) object).getControl(Lever.class);
  }

  @Override
  public Door doorOf(Object object) {
    return ((Spatial) object).getControl(Door.class);
  }

  @Override
  public void move(Object object, String name, Node to) {
    scenes.move((Spatial) object, to);
  }

  @Override
  public void destroy(Object object, Node scene) {
    scenes.destroy((Spatial) object);
  }

  @Override
  public void removeDoor(Object object, Node scene) {
    ((Spatial) object).removeControl(Door.class);
    scenes.refresh(scene);
  }
}
