package dev.scenelink.jme3;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import com.jme3.system.AppSettings;
import com.jme3.system.NanoTimer;
import com.jme3.system.NullContext;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One run of a real application on the engine's headless context, stepped by the test's thread. */
final class App extends SimpleApplication {
  static final float FRAME = 0.1f;

  final Path folder;
  final CrossSceneReferenceManager links;
  final SceneLinkState scenes;

  App(CrossSceneReferenceManager links, Path folder) {
    super(new AppState[0]);
    this.folder = folder;
    this.links = links;
    settings = new AppSettings(true);
    settings.setAudioRenderer(null);
    setTimer(
        new NanoTimer() {
          @Override
          public float getTimePerFrame() {
            return FRAME;
          }
        });
    new NullContext() {
      void startOnThisThread() {
        Thread.UncaughtExceptionHandler handler =
            Thread.currentThread().getUncaughtExceptionHandler();
        context = this;
        setSettings(App.this.settings);
        setSystemListener(App.this);
        initInThread();
        Thread.currentThread().setUncaughtExceptionHandler(handler);
      }
    }.startOnThisThread();
    assetManager.registerLocator(folder.toString(), FileLocator.class);
    scenes = new SceneLinkState(this, rootNode, links);
    stateManager.attach(scenes);
  }

  @Override
  public void simpleInitApp() {}

  void run(int frames) {
    for (int i = 0; i < frames; i++) {
      update();
    }
  }

  Path fileOf(String id) {
    return folder.resolve(id + ".j3o");
  }

  Node load(String id) {
    return scenes.load(id + ".j3o");
  }

  List<Node> save(Node... roots) throws IOException {
    Map<Node, Path> files = new HashMap<>();
    for (Node root : roots) {
      files.put(root, fileOf(SceneLinkState.sceneIdOf(root)));
    }
    return scenes.save(files);
  }

  /** Unlike {@code getChild}, it finds disabled spatials too. */
  Spatial named(Spatial top, String name) {
    for (Spatial child : scenes.graph.childrenOf(top)) {
      Spatial found = name.equals(child.getName()) ? child : named(child, name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  static Node addNode(Node parent, String name) {
    Node node = new Node(name);
    parent.attachChild(node);
    return node;
  }

  /** Adds a node that has this control. */
  static <T extends Control> T add(Node parent, String name, T control) {
    addNode(parent, name).addControl(control);
    return control;
  }
}
