package dev.scenelink.runtime.internal.life;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.SceneEngine;
import dev.scenelink.runtime.internal.model.Host;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The scenes that hold any objects, and that have no engine. Call it in a batch, and in no step.
 */
public final class PlainScenes {
  private final World world;
  private final Lifecycle life;
  private final Host host;

  PlainScenes(World world, Lifecycle life) {
    this.world = world;
    this.life = life;
    this.host =
        world.newHost(
            new SceneEngine() {
              @Override
              public String nameOf(Member member) {
                return member.tag() == null ? "" : member.tag().toString();
              }
            },
            false);
  }

  /** The scene with an id, which is loaded now if it was not. */
  public LoadedScene open(String id) {
    LoadedScene scene = get(id);
    if (scene == null) {
      scene = new LoadedScene(host, new SceneKey(id, null), false);
      life.load(Collections.singletonList(scene));
    }
    return scene;
  }

  public @Nullable LoadedScene get(String id) {
    LoadedScene scene = LoadedScene.of(world.linking.directory.locator(id));
    return scene != null && scene.host == host ? scene : null;
  }

  /** The member for an object that is in a plain scene, or null. */
  public @Nullable Node memberOf(Object object) {
    Node node = world.scenes.inPlay(object);
    return node != null && node.scene.host == host ? node : null;
  }

  public Node add(String id, Object object) {
    LoadedScene to = open(id);
    Node node = world.scenes.inPlay(object);
    if (node == null) {
      return (Node) to.add(object, null);
    } else if (node.scene.host != host) {
      throw new LinkException(
          "This "
              + object.getClass().getName()
              + " is in scene "
              + node.scene.key
              + ", so it cannot be added to the plain scene \""
              + id
              + "\". Link to it where it is, or take it out of that scene first.");
    }
    node.moveTo(to);
    return node;
  }

  public void add(String id, Object object, String name) {
    LinkId named = LinkId.derive(id, name);
    Node before = memberOf(object);
    LinkId own = before == null ? null : before.scene.targets.idOf(object);
    if (own == null ? world.linking.registrar.isTaken(named) : !own.equals(named)) {
      throw new LinkException(
          own == null
              ? "The name \""
                  + name
                  + "\" is taken in the plain scene \""
                  + id
                  + "\". Remove the object that has it, or choose another."
              : "This "
                  + object.getClass().getName()
                  + " has an ID already, so it cannot be named \""
                  + name
                  + "\". Add it without a name.");
    }
    Node node = add(id, object);
    node.setTag(name);
    world.linking.batch.look(() -> world.ids.setSavedId(node, named));
  }

  /**
   * Takes out an object whose ID another is about to get, so that the links to it go to that one.
   */
  void replace(Node node) {
    List<Node> nodes = node.dismiss();
    world.linking.batch.look(() -> world.relocation.endAll(node.scene, nodes, true, true));
  }

  public void close(String id) {
    LoadedScene scene = get(id);
    if (scene != null) {
      life.unload(Collections.singletonList(scene), false);
    }
  }
}
