package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes links of the ordinary references that a move has stretched between two scenes. Finding
 * those that lead to a moved object means reading every object that stayed. So that a move costs
 * the same in a scene of any size, that is put off until something depends on it.
 */
public final class StretchedReferences {
  private final Recorder recorder;
  private final SceneSearch search;

  /**
   * For each scene that is yet to be read, the objects that have left it, and where they are now.
   */
  private final Map<LoadedScene<?>, Map<Object, LoadedScene<?>>> unread = new LinkedHashMap<>();

  /** For each scene that such objects have entered, the scenes that they have left. */
  private final Map<LoadedScene<?>, Set<LoadedScene<?>>> sources = new HashMap<>();

  public StretchedReferences(Recorder recorder, SceneSearch search) {
    this.search = search;
    this.recorder = recorder;
  }

  void moved(LoadedScene<?> from, LoadedScene<?> to, Collection<?> objects) {
    for (LoadedScene<?> earlier : sourcesOf(from)) {
      Map<Object, LoadedScene<?>> left = unread.get(earlier);
      for (Object object : objects) {
        if (left != null && left.containsKey(object)) {
          note(earlier, to, object);
        }
      }
    }
    if (from.engine().linksWithinScenes()) {
      return; // There were no ordinary references that could become links.
    }
    for (Object object : objects) {
      note(from, to, object);
    }
    Map<Object, LoadedScene<?>> left = leftFrom(from);
    for (Object object : objects) {
      recorder.adopt(
          to,
          object,
          value -> left.containsKey(value) ? left.get(value) : recorder.ifIn(from, value));
    }
  }

  /** Records those that one holder has. */
  public void recordThoseOf(Object holder) {
    LoadedScene<?> scene = unread.isEmpty() ? null : search.quickSceneOf(holder);
    if (scene != null && unread.containsKey(scene)) {
      recorder.adopt(scene, holder, leftFrom(scene)::get);
    }
  }

  /** Records those that may lead to some objects of a scene. */
  public void recordThoseTo(LoadedScene<?> scene, Collection<?> objects) {
    for (LoadedScene<?> source : sourcesOf(scene)) {
      for (Object object : objects) {
        if (leftFrom(source).containsKey(object)) {
          read(source);
        }
      }
    }
  }

  /** Records those that may lead to an object. */
  public void recordThoseTo(Object object) {
    LoadedScene<?> scene = unread.isEmpty() ? null : search.quickSceneOf(object);
    if (scene != null) {
      recordThoseTo(scene, Collections.singletonList(object));
    }
  }

  /** Records those that lead out of a scene, or into it. */
  public void recordAround(LoadedScene<?> scene) {
    read(scene);
    for (LoadedScene<?> source : sourcesOf(scene)) {
      read(source);
    }
    sources.remove(scene);
  }

  public void recordAll() {
    for (LoadedScene<?> scene :
        unread.isEmpty()
            ? Collections.<LoadedScene<?>>emptyList()
            : new ArrayList<>(unread.keySet())) {
      read(scene);
    }
  }

  private void read(LoadedScene<?> scene) {
    Map<Object, LoadedScene<?>> left = unread.remove(scene);
    if (left == null) {
      return;
    }
    for (Set<LoadedScene<?>> those : sources.values()) {
      those.remove(scene);
    }
    sources.values().removeAll(Collections.singleton(Collections.emptySet()));
    for (Object stayed : scene.objects()) {
      recorder.adopt(scene, stayed, left::get);
    }
  }

  private void note(LoadedScene<?> from, LoadedScene<?> to, Object object) {
    if (!unread.containsKey(from)) {
      unread.put(from, new IdentityHashMap<>(4));
    }
    if (!sources.containsKey(to)) {
      sources.put(to, new LinkedHashSet<>());
    }
    leftFrom(from).put(object, to);
    requireNonNull(sources.get(to)).add(from);
  }

  private Map<Object, LoadedScene<?>> leftFrom(LoadedScene<?> scene) {
    Map<Object, LoadedScene<?>> left = unread.get(scene);
    return left != null ? left : Collections.<Object, LoadedScene<?>>emptyMap();
  }

  private List<LoadedScene<?>> sourcesOf(LoadedScene<?> scene) {
    Set<LoadedScene<?>> those = sources.get(scene);
    return those == null ? Collections.<LoadedScene<?>>emptyList() : new ArrayList<>(those);
  }
}
