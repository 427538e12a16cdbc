package dev.scenelink.benchmarks.engines;

import com.badlogic.ashley.core.Component;
import dev.scenelink.annotations.CrossSceneProxy;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.benchmarks.engines.Things.Rig;
import dev.scenelink.benchmarks.engines.Things.Thing;
import dev.scenelink.runtime.CrossSceneReferenceProxy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The components of the games with {@code .scene} files, one for each kind of link. */
final class Things {
  static final int SLOTS = 4;

  private Things() {}

  @SceneComponent("thing")
  static final class Thing implements Component {
    @CrossSceneReference @Nullable Thing next;

    /** The object or entity that it was spawned on. */
    transient @Nullable Object owner;
  }

  @SceneComponent("missile")
  static final class Missile implements Component {
    @CrossSceneReference(optional = true)
    @Nullable Thing prey;
  }

  @SceneComponent("panel")
  static final class Panel implements Component {
    @CrossSceneReference List<@Nullable Thing> things = new ArrayList<>();
  }

  @SceneComponent("rig")
  static final class Rig implements Component {
    final transient @Nullable Thing[] bones = new Thing[SLOTS];
  }

  @CrossSceneProxy("rig")
  static final class RigProxy implements CrossSceneReferenceProxy<Rig, Rig, Integer, Thing> {
    private static final List<Integer> BONES = List.of(0, 1, 2, 3);

    @Override
    public Rig acquire(Rig rig) {
      return rig;
    }

    @Override
    public Iterable<Integer> targets(Rig rig) {
      return BONES;
    }

    @Override
    public String route(Rig rig, Integer bone) {
      return "Bone " + bone;
    }

    @Override
    public @Nullable Thing passthrough(Rig rig, Integer bone) {
      return rig.bones[bone];
    }

    @Override
    public void set(Rig rig, Integer bone, @Nullable Thing thing) {
      rig.bones[bone] = thing;
    }
  }
}
