package dev.scenelink.ashley;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.gdx.utils.Pool;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.LinkAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A game in the manner of KTX: its spawners add their pooled entities to the engine, and a body
 * lasts until its component is reset.
 */
final class SelfAddedEntitiesTest {
  public static final class Body implements Component, Pool.Poolable {
    Runnable destroy = () -> {};

    @Override
    public void reset() {
      destroy.run();
    }
  }

  public static final class Portal implements Component {
    @CrossSceneReference final Link<Portal> exit = new Link<>();
  }

  @TempDir Path folder;
  private final Engine engine = new PooledEngine();
  private final CrossSceneReferenceManager links = new CrossSceneReferenceManager();
  private final List<String> bodies = new ArrayList<>();
  private Levels levels;

  @BeforeEach
  void startInTheField() throws IOException {
    draw("field", "cave.tmx#cave portal", "slime");
    draw("cave", "field.tmx#field portal", "dwarf");
    SceneLinkSystem scenes = new SceneLinkSystem(links);
    engine.addSystem(scenes);
    levels = AshleyLevels.of(scenes, LevelProject.open(folder.toFile()));
    levels.spawnOthers(this::spawn);
    levels.load("field");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anEnemyStaysDeadThroughPortals(boolean inASystem) {
    play(inASystem, () -> engine.removeEntity(levels.load("field").get("slime", Entity.class)));
    play(inASystem, () -> levels.travel(exit()));
    assertInPlay("cave portal", "dwarf");

    play(inASystem, () -> levels.travel(exit()));
    assertInPlay("field portal");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSaveOfTheSameLevelLoadsInOneFrame(boolean inASystem) {
    String save = links.saveProgress();
    play(
        inASystem,
        () -> {
          engine.removeEntity(levels.load("field").get("slime", Entity.class));
          levels.close();
          links.loadProgress(save);
          levels.load("field");
        });
    assertInPlay("field portal", "slime");

    play(inASystem, () -> levels.travel(exit()));
    play(inASystem, () -> levels.travel(exit()));
    assertInPlay("field portal", "slime");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aVisitLeavesNoEntityOrBody(boolean inASystem) {
    play(inASystem, () -> assertThat(exit().visit(portal -> {})).isTrue());
    assertInPlay("field portal", "slime");

    play(inASystem, () -> levels.travel(exit()));
    assertInPlay("cave portal", "dwarf");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFailedJourneyLeavesNoEntityOrBody(boolean inASystem) {
    levels.spawn(
        "dwarf",
        object -> {
          throw new IllegalArgumentException("No such character");
        });
    play(inASystem, () -> assertThrows(LevelException.class, () -> levels.travel(exit())));
    assertInPlay("field portal", "slime");
  }

  @Test
  void aRecycledPortalDoesNotLeadWhereTheLastOneDid() {
    Portal old = levels.load("field").get("field portal", Portal.class);
    levels.spawn("dwarf", object -> engine.createComponent(Portal.class));
    levels.spawnOthers(object -> null);
    levels.close();
    assertThat(old.exit.address().scene()).isEqualTo("cave.tmx");

    Portal recycled = levels.load("cave").get("dwarf", Portal.class);

    assertThat(recycled).isSameInstanceAs(old);
    assertThat(recycled.exit.address()).isNull();
    assertThat(links.saveProgress()).doesNotContain("exit");
  }

  @Test
  void aRecycledPortalLeadsWhereItsSpawnerSays() {
    Portal old = levels.load("field").get("field portal", Portal.class);
    LinkAddress home = links.addressOf(levels.load("field").get("slime", Entity.class));
    levels.spawn(
        "dwarf",
        object -> {
          Portal portal = engine.createComponent(Portal.class);
          portal.exit.setAddress(home);
          return portal;
        });
    levels.spawnOthers(object -> null);
    levels.close();

    assertThat(levels.load("cave").get("dwarf", Portal.class)).isSameInstanceAs(old);
    assertThat(old.exit.address()).isEqualTo(home);
  }

  private Entity spawn(LevelObject object) {
    Body body = engine.createComponent(Body.class);
    bodies.add(object.name());
    body.destroy = () -> assertThat(bodies.remove(object.name())).isTrue();
    Entity entity = engine.createEntity().add(body);
    if (object.has("exit")) {
      entity.add(engine.createComponent(Portal.class));
    }
    engine.addEntity(entity);
    return entity;
  }

  private Link<Portal> exit() {
    return levels.loaded().get(0).all(Portal.class).get(0).exit;
  }

  private void play(boolean inASystem, Runnable action) {
    if (!inASystem) {
      action.run();
      return;
    }
    EntitySystem system =
        new EntitySystem() {
          @Override
          public void update(float delta) {
            action.run();
          }
        };
    engine.addSystem(system);
    engine.update(0);
    engine.removeSystem(system);
  }

  private void assertInPlay(String... names) {
    assertThat(bodies).containsExactlyElementsIn(names);
    assertThat(engine.getEntities().size()).isEqualTo(names.length);
  }

  private void draw(String map, String exit, String enemy) throws IOException {
    Files.writeString(
        folder.resolve(map + ".tmx"),
        """
        <map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
         <objectgroup>
          <object id="1" name="%s portal"><properties><property name="exit" value="%s"/></properties></object>
          <object id="2" name="%s" type="%3$s"/>
         </objectgroup>
        </map>
        """
            .formatted(map, exit, enemy));
  }
}
