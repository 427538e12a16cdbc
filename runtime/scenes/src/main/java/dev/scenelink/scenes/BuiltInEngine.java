package dev.scenelink.scenes;

import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.OpenScene;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.SceneEngine;
import dev.scenelink.scenes.internal.files.SceneReadings;
import dev.scenelink.scenes.internal.format.SceneBytes;
import dev.scenelink.scenes.internal.graph.Trees;
import dev.scenelink.scenes.internal.values.Copier;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The built-in scenes as an engine. An object is a member, and its components and its transform are
 * parts.
 */
final class BuiltInEngine implements SceneEngine, SceneHost {
  final LinkedScenes links;
  final SceneBytes bytes;

  BuiltInEngine(CrossSceneReferenceManager manager) {
    this.links = LinkedScenes.of(manager, this);
    this.bytes = new SceneBytes(links.entries());
  }

  static Scene sceneOf(LiveScene live) {
    return (Scene) requireNonNull(live.front());
  }

  /** Makes the model for one load of a scene. Any one thread may call. */
  LiveScene prepare(Scene scene, @Nullable SceneInstance instance) {
    LiveScene live = modelOf(scene, instance);
    attach(scene, live);
    return live;
  }

  private void attach(Scene scene, LiveScene live) {
    live.setFront(scene);
    scene.live = live;
    scene.host = this;
    scene.isChangedByLoad = false;
  }

  private LiveScene modelOf(Scene scene, @Nullable SceneInstance instance) {
    if (scene.isLoaded()) {
      throw new LinkException(
          scene.host == this
              ? "The " + scene + " is loaded already. To have it twice, read it a second time."
              : "The " + scene + " is loaded elsewhere. Unload it first.");
    }
    LiveScene live = links.newScene(scene.id(), instance);
    // Records come in the order of their objects, and are taken while those are still in the cache.
    List<LinkRecord> records = scene.history.records;
    live.expect(3 * Math.max(records.size(), scene.roots.size()), records.size());
    int taken = 0;
    for (Iterator<GameObject> objects = Trees.iterator(scene.roots); objects.hasNext(); ) {
      GameObject object = objects.next();
      object.join(live);
      while (taken < records.size() && object.isOrHas(records.get(taken).object())) {
        addRecord(live, records.get(taken++));
      }
    }
    records.subList(taken, records.size()).forEach(rest -> addRecord(live, rest));
    live.addNotes(scene.history.notes);
    if (scene.memory != null) {
      live.resume(scene.memory);
    }
    return live;
  }

  private static void addRecord(LiveScene live, LinkRecord record) {
    live.addRecord(record);
    SceneReadings.explain(live, record);
  }

  /** Has the runtime take single objects from the scenes that a reader finds. */
  void addFinder(SceneReadings.Reader reader) {
    links.addFinder(
        id -> SceneReadings.sourceOf(links, reader, id, read -> modelOf(read, null), this::take));
  }

  private void take(Member member) {
    if (member.scene().front() == null) {
      attach(new Scene(member.scene().id()), member.scene());
    }
    Scene to = sceneOf(member.scene());
    to.isChangedByLoad = true;
    Hierarchy.take((GameObject) member.object(), to);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A load has no other identity.
  public boolean enter(LiveScene live, FrameBudget budget) {
    Scene scene = sceneOf(live);
    if (scene.live != live) {
      throw new LinkException(
          "The "
              + scene
              + " was loaded again, or objects were moved to or from it, while it was loading. Wait for its load.");
    }
    scene.isChangedByLoad = true;
    scene.owners = null;
    scene.history.records = List.of();
    markFile(scene);
    return true;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // As above.
  public boolean leave(LiveScene live, FrameBudget budget) {
    Scene scene = sceneOf(live);
    if (scene.live == live) {
      scene.live = null;
      scene.host = null;
      markFile(scene);
      if (scene.isChangedByLoad) {
        scene.history.records = live.records();
        scene.history.notes = live.notes();
        scene.memory = live.memory();
      }
    }
    return true;
  }

  /** Keeps a watcher in this program off the file of a scene for as long as that is loaded. */
  static void markFile(Scene scene) {
    OpenScene before = scene.mark;
    scene.mark = scene.file == null || scene.live == null ? null : OpenScene.mark(scene.file);
    if (before != null) {
      before.close();
    }
  }

  @Override
  public void place(Member member) {
    GameObject object = (GameObject) member.whole().object();
    if (object.scene != sceneOf(member.scene())) {
      Hierarchy.take(object, sceneOf(member.scene()));
    }
    Hierarchy.hideBelowDisabled(object);
  }

  @Override
  public void remove(Member member) {
    GameObject object = (GameObject) member.whole().object();
    object.scene.isChangedByLoad = true;
    if (member.object() == object) {
      Hierarchy.drop(object);
    } else if (member.object() != object.transform()) {
      object.drop(member.object());
    }
  }

  @Override
  public String nameOf(Member member) {
    return bytes.codecs.pathOf((GameObject) member.whole().object(), member.object());
  }

  @Override
  public LinkedScenes links() {
    return links;
  }

  @Override
  public GameObject copy(GameObject root, Scene to, @Nullable GameObject parent) {
    Copier.Copy copy = Copier.copy(root, to.id(), bytes.codecs);
    to.change(
        () -> {
          Trees.walk(List.of(copy.root())).forEach(to::adopt);
          Hierarchy.add(copy.root(), parent);
          links.copied(copy.ofOriginals());
        });
    return copy.root();
  }
}
