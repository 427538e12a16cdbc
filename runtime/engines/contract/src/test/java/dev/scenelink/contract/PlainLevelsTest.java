package dev.scenelink.contract;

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

/** Levels of plain objects keep the contract. */
final class PlainLevelsTest extends LevelContract {
  static final class Walker implements Actor {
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
    return new LevelGame() {
      private Levels levels;

      @Override
      public Levels open(LevelProject project) {
        levels = new Levels(project, manager);
        return levels;
      }

      @Override
      public Object newMarker() {
        return new Object();
      }

      @Override
      public Actor newActor() {
        return new Walker();
      }

      @Override
      public void frame(Runnable within) {
        manager.drain();
        within.run();
      }

      @Override
      public void kill(Object whole) {
        levels.destroy(whole);
      }

      @Override
      public boolean replace(Object whole, Actor old, Actor fresh) {
        return false;
      }

      @Override
      public int countActors() {
        return levels.loaded().stream().mapToInt(level -> level.all(Actor.class).size()).sum();
      }
    };
  }
}
