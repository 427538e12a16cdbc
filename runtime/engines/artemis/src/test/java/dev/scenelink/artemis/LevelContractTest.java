package dev.scenelink.artemis;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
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
import java.util.List;

/** Levels in a real world keep the contract. */
public final class LevelContractTest extends LevelContract {
  /** Artemis needs it public. */
  public static final class Walker extends Component implements Actor {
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

  /** Artemis needs it public. */
  public static final class Marker extends Component {}

  @Override
  protected LevelGame start(CrossSceneReferenceManager manager) {
    return new Game(manager);
  }

  private static final class Game extends BaseSystem implements LevelGame {
    private final SceneLinkSystem scenes;
    private Runnable within = () -> {};

    Game(CrossSceneReferenceManager manager) {
      scenes = new SceneLinkSystem(manager);
      World unused = new World(new WorldConfigurationBuilder().with(scenes, this).build());
    }

    @Override
    protected void processSystem() {
      within.run();
    }

    @Override
    public Levels open(LevelProject project) {
      return ArtemisLevels.of(scenes, project);
    }

    @Override
    public Object newMarker() {
      return new Marker();
    }

    @Override
    public Actor newActor() {
      return new Walker();
    }

    @Override
    public void frame(Runnable within) {
      this.within = within;
      world.process();
    }

    @Override
    public void kill(Object whole) {
      ((Entity) whole).deleteFromWorld();
    }

    @Override
    public boolean replace(Object whole, Actor old, Actor fresh) {
      ((Entity) whole).edit().remove(Walker.class).add((Walker) fresh);
      return true;
    }

    @Override
    public int countActors() {
      frame(() -> {});
      return world
          .getAspectSubscriptionManager()
          .get(Aspect.all(List.of(Walker.class)))
          .getEntities()
          .size();
    }
  }
}
