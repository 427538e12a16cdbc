package dev.scenelink.benchmarks.engines;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import dev.scenelink.benchmarks.engines.Things.Missile;
import dev.scenelink.benchmarks.engines.Things.Panel;
import dev.scenelink.benchmarks.engines.Things.Rig;
import dev.scenelink.benchmarks.engines.Things.Thing;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A game whose scenes are {@code .scene} files, and whose components are the {@link Things}.
 *
 * @param <S> a scene
 * @param <O> an object or an entity
 */
abstract class SceneFileGame<S, O> extends Game<S, Thing> {
  private final Class<O> objectClass;

  SceneFileGame(Path folder, Class<O> objectClass) {
    super(folder);
    this.objectClass = objectClass;
  }

  abstract O spawnWith(S scene, Component component);

  abstract void addAndRemove(O object, Component component);

  final O ownerOf(Thing thing) {
    return objectClass.cast(requireNonNull(thing.owner));
  }

  @Override
  final Path fileOf(String id) {
    return folder.resolve(id + ".scene");
  }

  @Override
  final Thing spawn(S scene) {
    Thing thing = new Thing();
    thing.owner = spawnWith(scene, thing);
    return thing;
  }

  @Override
  final void draw() {}

  @Override
  final Map<String, SmallJobs.Job> ownJobs(S large, int size) {
    S tiny = create("tiny");
    Thing listed = spawn(tiny);
    Panel longList = new Panel();
    O inLarge = spawnWith(large, longList);
    for (int slot = 0; slot < size; slot++) {
      manager.link(longList, "things[" + slot + "]", listed);
    }
    Panel shortList = new Panel();
    shortList.things.add(listed);
    spawnWith(tiny, shortList);
    Missile missile = new Missile();
    missile.prey = spawn(large);
    spawnWith(tiny, missile);
    destroy(missile.prey);
    Random random = new Random(1);
    return Map.of(
        "link a slot of a long list",
        () -> manager.link(longList, "things[" + random.nextInt(size) + "]", listed),
        "add and remove a component",
        () -> addAndRemove(inLarge, new Rig()),
        "save a tiny scene with a list and a destroyed value",
        () -> save(List.of(tiny)));
  }
}
