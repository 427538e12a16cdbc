package dev.scenelink.runtime.internal.model;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.adapter.SceneEngine;
import dev.scenelink.runtime.adapter.SceneFinder;
import dev.scenelink.runtime.internal.link.Names;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A manager's engines and their open scenes. It answers for all of them at once. */
public final class SceneList implements Names, Handles {
  public final MemberIndex members = new MemberIndex();

  /** The scenes from the start of their load to the end of their unload, and those of visits. */
  private final Set<LoadedScene> open = new LinkedHashSet<>();

  private final Map<String, List<LoadedScene>> byName = new HashMap<>();

  /** The engines of those, with how many each has. */
  private final Map<Host, Integer> busyHosts = new LinkedHashMap<>();

  /** The same, to be walked while game code runs. */
  private Host[] busy = {};

  /** The newest comes first. An engine that the game has dropped is forgotten. */
  private final List<WeakReference<Host>> hosts = new ArrayList<>();

  /** Any thread may call this. */
  public void add(Host host) {
    synchronized (hosts) {
      hosts.add(0, new WeakReference<>(host));
    }
  }

  /** Any thread may call this. */
  public List<Host> hosts() {
    List<Host> alive = new ArrayList<>();
    synchronized (hosts) {
      for (Iterator<WeakReference<Host>> each = hosts.iterator(); each.hasNext(); ) {
        Host host = each.next().get();
        if (host == null) {
          each.remove();
        } else {
          alive.add(host);
        }
      }
    }
    return alive;
  }

  public void open(LoadedScene scene) {
    open.add(scene);
    List<LoadedScene> namesakes = new ArrayList<>(named(scene.key.name));
    namesakes.add(scene);
    byName.put(scene.key.name, namesakes);
    Integer count = busyHosts.get(scene.host);
    busyHosts.put(scene.host, count == null ? 1 : count + 1);
    busy = busyHosts.keySet().toArray(new Host[0]);
  }

  /** Puts a scene last in the order, as it becomes loaded. */
  public void touch(LoadedScene scene) {
    open.remove(scene);
    open.add(scene);
  }

  public void close(LoadedScene scene) {
    if (open.remove(scene)) {
      List<LoadedScene> namesakes = new ArrayList<>(named(scene.key.name));
      namesakes.remove(scene);
      byName.put(scene.key.name, namesakes);
      if (namesakes.isEmpty()) {
        byName.remove(scene.key.name);
      }
      busyHosts.put(scene.host, requireNonNull(busyHosts.get(scene.host)) - 1);
      busyHosts.values().remove(0);
      busy = busyHosts.keySet().toArray(new Host[0]);
    }
  }

  /** A snapshot of the open scenes. */
  public List<LoadedScene> all() {
    return new ArrayList<>(open);
  }

  /** The open scenes that addresses call by a name. The list does not change. */
  public List<LoadedScene> named(String name) {
    List<LoadedScene> found = byName.get(name);
    return found != null ? found : Collections.<LoadedScene>emptyList();
  }

  /** The member for an object whose scene is far enough for its links to be made and ended. */
  public @Nullable Node inPlay(Object object) {
    Node node = members.get(object);
    return node != null && node.scene.isIndexed && !node.scene.isOver() ? node : null;
  }

  public Node require(Object object) {
    Node node = inPlay(object);
    if (node == null) {
      throw new LinkException(
          "This "
              + object.getClass().getName()
              + " is in no loaded scene. Add it to a scene, and load that scene. An object that belongs to"
              + " no level goes in a plainScene.");
    }
    return node;
  }

  /** Has the engines report what they know of an object. Call it outside any step. */
  public void catchUp(Object object) {
    for (Host host : busy) {
      host.engine.catchUp(object);
    }
    Node node = members.get(object);
    if (node != null && node.scene.job != null && node.scene.state == LoadedScene.State.ARRIVING) {
      node.scene.job.settle();
    }
  }

  @Override
  public @Nullable String describe(String id) {
    return firstAnswer(finder -> finder.describe(id));
  }

  @Override
  public @Nullable String whyMissing(LinkAddress address) {
    return firstAnswer(finder -> finder.whyMissing(address));
  }

  @Override
  public @Nullable String targetName(LinkAddress address) {
    return firstAnswer(finder -> finder.targetName(address));
  }

  private @Nullable String firstAnswer(Question question) {
    for (Host host : hosts()) {
      for (SceneFinder finder : host.finders) {
        String answer;
        try {
          answer = question.ask(finder);
        } catch (RuntimeException e) {
          answer = null; // The plain wording will do, and the message must not be lost.
        }
        if (answer != null) {
          return answer;
        }
      }
    }
    return null;
  }

  /** An {@code int} link of any other object uses the handles of whichever engine has some. */
  @Override
  public int handleOf(Object object) {
    Node node = members.get(object);
    SceneEngine engine = node == null ? null : node.scene.host.engine;
    return engine instanceof Handles ? ((Handles) engine).handleOf(object) : -1;
  }

  @Override
  public @Nullable Object objectOf(int handle) {
    for (Host host : busy) {
      Object object = host.engine instanceof Handles ? host.handles.objectOf(handle) : null;
      if (object != null) {
        return object;
      }
    }
    return null;
  }

  /** Stands in for {@code Function}, which early Android lacks. */
  private interface Question {
    @Nullable String ask(SceneFinder finder);
  }
}
