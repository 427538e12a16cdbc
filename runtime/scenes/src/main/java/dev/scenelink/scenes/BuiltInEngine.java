package dev.scenelink.scenes;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneEngine;
import dev.scenelink.runtime.internal.parts.PartIndex;
import dev.scenelink.scenes.internal.values.ComponentCodecs;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes the built-in scenes to the runtime, which has all the logic of links. */
final class BuiltInEngine implements SceneEngine<Scene> {
  private final ComponentCodecs codecs;
  private final PartIndex<GameObject> index;

  /** The lasting IDs of parts that are leaving a scene, until the runtime has heard of that. */
  private final IdentityHashMap<Object, Leaving> leaving = new IdentityHashMap<>();

  private record Leaving(Scene scene, LinkId id) {}

  BuiltInEngine(ComponentCodecs codecs, PartIndex<GameObject> index) {
    this.codecs = codecs;
    this.index = index;
  }

  /** The living object that a part is on, or that it is. */
  @Nullable GameObject ownerOf(Object part) {
    Object key = part instanceof Transform transform ? transform.gameObject() : part;
    if (key instanceof GameObject object) {
      return object.destroyed ? null : object;
    }
    return index.ownerOf(part);
  }

  void rememberLastingIds(Scene scene, List<Object> parts) {
    for (Object part : parts) {
      LinkId id = scene.lastingIdOf(part);
      if (id != null) {
        leaving.put(part, new Leaving(scene, id));
      }
    }
  }

  void forgetLastingIds(List<Object> parts) {
    parts.forEach(leaving::remove);
  }

  @Override
  public String idOf(Scene scene) {
    return scene.id();
  }

  @Override
  public List<?> objectsOf(Scene scene) {
    return Hierarchy.partsOf(scene.objects());
  }

  @Override
  public String pathOf(Scene scene, Object object) {
    GameObject owner = scene.ownerOf(object);
    return owner == null ? object.getClass().getSimpleName() : codecs.pathOf(owner, object);
  }

  @Override
  public List<LinkRecord> storedRecords(Scene scene) {
    return scene.storedRecords();
  }

  @Override
  public void storeRecords(Scene scene, List<LinkRecord> records) {
    scene.store(records, false);
  }

  @Override
  public boolean dropRecords(Scene scene) {
    scene.store(List.of(), true);
    return true;
  }

  @Override
  public List<ForwardingNote> storedNotes(Scene scene) {
    return scene.forwardingNotes();
  }

  @Override
  public void storeNotes(Scene scene, List<ForwardingNote> notes) {
    scene.setForwardingNotes(notes);
  }

  @Override
  public @Nullable Scene sceneOf(Object object) {
    GameObject owner = ownerOf(object);
    return owner == null ? null : owner.scene;
  }

  @Override
  public boolean findsEveryObject() {
    return true;
  }

  @Override
  public List<?> partsOf(Object target) {
    if (!(target instanceof GameObject object) || object.destroyed) {
      return List.of();
    }
    List<Object> parts = new ArrayList<>(object.components);
    parts.add(object.transform());
    return parts;
  }

  @Override
  public @Nullable LinkId lastingIdOf(Scene scene, Object object) {
    Leaving left = leaving.get(object);
    return left != null && left.scene == scene ? left.id : scene.lastingIdOf(object);
  }

  @Override
  public @Nullable String whyNoLinks(Scene scene, Object holder) {
    if (holder instanceof UnknownComponent unknown) {
      return ("no class has @SceneComponent(\"%s\"), so its links are only kept. If its class was"
              + " renamed, give it this id.")
          .formatted(unknown.id());
    }
    return holder instanceof GameObject || holder instanceof Transform
        ? "an object or a transform holds no links. Name the component that has the field."
        : null;
  }
}
