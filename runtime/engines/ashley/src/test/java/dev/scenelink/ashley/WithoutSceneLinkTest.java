package dev.scenelink.ashley;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.gdx.utils.Json;
import dev.scenelink.ashley.Components.Door;
import dev.scenelink.ashley.Components.EntityLever;
import dev.scenelink.ashley.Components.Lever;
import org.junit.jupiter.api.Test;

/** The faults that the adapter is for. Nothing here calls SceneLink. */
final class WithoutSceneLinkTest {
  @Test
  void jsonGivesTheLeverACopyOfTheDoor() {
    Json json = new Json();
    Lever saved = new Lever();
    saved.plain = new Door();
    Door door = json.fromJson(Door.class, json.toJson(saved.plain));
    Lever lever = json.fromJson(Lever.class, json.toJson(saved));

    lever.plain.open = true;

    assertThat(door.open).isFalse();
  }

  @Test
  void aPoolTurnsAReferenceIntoOneToAStranger() {
    PooledEngine engine = new PooledEngine();
    EntityLever lever = new EntityLever();
    lever.plain = engine.createEntity();
    engine.addEntity(lever.plain);

    engine.removeEntity(lever.plain);
    Entity stranger = engine.createEntity();

    assertThat(lever.plain).isSameInstanceAs(stranger);
  }
}
