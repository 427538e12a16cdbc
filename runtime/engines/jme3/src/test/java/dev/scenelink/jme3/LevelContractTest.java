package dev.scenelink.jme3;

import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.Saved;
import dev.scenelink.contract.levels.Actor;
import dev.scenelink.contract.levels.LevelContract;
import dev.scenelink.contract.levels.LevelGame;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelPlace;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import java.nio.file.Path;

/** Levels in a real application keep the contract. */
final class LevelContractTest extends LevelContract {

  private abstract static class Unseen extends AbstractControl {
    @Override
    protected void controlUpdate(float tpf) {}

    @Override
    protected void controlRender(RenderManager renderer, ViewPort view) {}
  }

  static final class Walker extends Unseen implements Actor {
    private final StringBuilder name = new StringBuilder();
    @Saved int health;
    @CrossSceneReference Actor friend;
    @CrossSceneReference Link<Actor> far;

    @CrossSceneReference public Link<LevelPlace> exit;

    @Override
    public StringBuilder name() {
      return name;
    }

    @Override
    public int health() {
      return health;
    }

    @Override
    public void health(int health) {
      this.health = health;
    }

    @Override
    public Actor friend() {
      return friend;
    }

    @Override
    public void friend(Actor friend) {
      this.friend = friend;
    }

    @Override
    public Link<LevelPlace> exit() {
      return exit;
    }

    @Override
    public Link<Actor> far() {
      return far;
    }
  }

  @Override
  protected LevelGame start(CrossSceneReferenceManager manager) {
    return new Game(new App(manager, Path.of("src")));
  }

  private static final class Game extends Unseen implements LevelGame {
    private final App app;
    private Runnable within = () -> {};

    Game(App app) {
      this.app = app;
      app.getRootNode().addControl(this);
    }

    @Override
    protected void controlUpdate(float tpf) {
      within.run();
    }

    @Override
    public Levels open(LevelProject project) {
      return Jme3Levels.of(app.scenes, project);
    }

    @Override
    public Object newMarker() {
      return new Unseen() {};
    }

    @Override
    public Actor newActor() {
      return new Walker();
    }

    @Override
    public void frame(Runnable within) {
      this.within = within;
      app.run(1);
    }

    @Override
    public void kill(Object whole) {
      ((Spatial) whole).removeFromParent();
    }

    @Override
    public boolean replace(Object whole, Actor old, Actor fresh) {
      ((Spatial) whole).removeControl((Walker) old);
      ((Spatial) whole).addControl((Walker) fresh);
      return true;
    }

    @Override
    public int countActors() {
      frame(() -> {});
      int[] count = {0};
      app.getRootNode()
          .depthFirstTraversal(it -> count[0] += it.getControl(Walker.class) == null ? 0 : 1);
      return count[0];
    }
  }
}
