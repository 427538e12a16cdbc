package dev.scenelink.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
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

/** Levels in a real engine keep the contract. */
final class LevelContractTest extends LevelContract {
  static final class Walker implements Component, Actor {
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
    return new Game(manager);
  }

  private static final class Game extends EntitySystem implements LevelGame {
    private final Engine world = new Engine();
    private final SceneLinkSystem scenes;
    private Runnable within = () -> {};

    Game(CrossSceneReferenceManager manager) {
      scenes = new SceneLinkSystem(manager);
      world.addSystem(scenes);
      world.addSystem(this);
    }

    @Override
    public void update(float delta) {
      within.run();
    }

    @Override
    public Levels open(LevelProject project) {
      return AshleyLevels.of(scenes, project);
    }

    @Override
    public Object newMarker() {
      return new Component() {};
    }

    @Override
    public Actor newActor() {
      return new Walker();
    }

    @Override
    public void frame(Runnable within) {
      this.within = within;
      world.update(0);
    }

    @Override
    public void kill(Object whole) {
      world.removeEntity((Entity) whole);
    }

    @Override
    public boolean replace(Object whole, Actor old, Actor fresh) {
      ((Entity) whole).add((Walker) fresh);
      return true;
    }

    @Override
    public int countActors() {
      frame(() -> {});
      return world.getEntitiesFor(Family.all(Walker.class).get()).size();
    }
  }
}
