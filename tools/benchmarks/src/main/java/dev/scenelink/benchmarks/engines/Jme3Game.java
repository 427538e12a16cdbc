package dev.scenelink.benchmarks.engines;

import static java.util.Objects.requireNonNull;

import com.jme3.app.LegacyApplication;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.export.binary.BinaryImporter;
import com.jme3.export.binary.BinaryLoader;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.control.AbstractControl;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.jme3.SceneLinkState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Nodes with one control each, and no renderer. */
final class Jme3Game extends Game<Node, Jme3Game.Thing> {
  /** The engine makes it by reflection. */
  public static final class Thing extends AbstractControl {
    @CrossSceneReference @Nullable Thing next;

    @Override
    protected void controlUpdate(float tpf) {}

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}
  }

  private final Node root = new Node("Root");
  private final SceneLinkState scenes;

  Jme3Game(Path folder) {
    super(folder);
    LegacyApplication app =
        new LegacyApplication() {
          {
            cam = new Camera(1, 1);
            assetManager = new DesktopAssetManager();
          }
        };
    app.getAssetManager().registerLoader(BinaryLoader.class, "j3o");
    app.getAssetManager().registerLocator(folder.toString(), FileLocator.class);
    scenes = new SceneLinkState(app, root, manager);
  }

  @Override
  Path fileOf(String id) {
    return folder.resolve(id + ".j3o");
  }

  @Override
  Node create(String id) {
    Node scene = scenes.create(id);
    scene.attachChild(new Node("Visitors"));
    return scene;
  }

  @Override
  Thing spawn(Node scene) {
    Thing thing = new Thing();
    Node node = new Node("Thing");
    node.addControl(thing);
    scene.attachChild(node);
    return thing;
  }

  @Override
  void destroy(Thing thing) {
    scenes.destroy(thing.getSpatial());
  }

  /** The engine searches a parent's children to detach one, so movers get a parent with few. */
  @Override
  void move(Thing thing, Node to) {
    scenes.move(thing.getSpatial(), (Node) to.getChild(0));
  }

  @Override
  Thing copy(Thing thing, Node to) {
    return scenes.copy(thing.getSpatial(), to).getControl(Thing.class);
  }

  @Override
  void setEnabled(Thing thing, boolean enabled) {
    scenes.setEnabled(thing.getSpatial(), enabled);
  }

  @Override
  void save(List<Node> saved) throws IOException {
    Map<Node, Path> files = new HashMap<>();
    saved.forEach(it -> files.put(it, fileOf(requireNonNull(SceneLinkState.sceneIdOf(it)))));
    scenes.save(files);
  }

  @Override
  Node load(String id) {
    return scenes.load(id + ".j3o");
  }

  @Override
  Node reload(Node scene) {
    return scenes.reload(scene);
  }

  @Override
  void unload(Node scene) {
    scenes.unload(scene);
  }

  @Override
  CompletableFuture<Node> loadInBackground(String id, Executor executor) {
    return scenes.loadInBackground(id + ".j3o", executor);
  }

  @Override
  CompletableFuture<Void> unloadInBackground(Node scene) {
    return scenes.unloadInBackground(scene);
  }

  @Override
  void update() {
    scenes.update(0);
  }

  @Override
  void draw() {
    root.updateLogicalState(0);
    root.updateGeometricState();
  }

  @Override
  Plain readPlain(String id) throws IOException {
    Node scene = (Node) new BinaryImporter().load(fileOf(id).toFile());
    return new Plain() {
      @Override
      public void add() {
        root.attachChild(scene);
        draw();
      }

      @Override
      public void remove() {
        scene.removeFromParent();
        draw();
      }
    };
  }
}
