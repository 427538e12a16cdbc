package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import dev.scenelink.io.FileBaseline;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Transform;
import dev.scenelink.scenes.UnknownComponent;
import dev.scenelink.scenes.internal.files.SceneReadings;
import dev.scenelink.scenes.internal.format.SceneBytes;
import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.FileIds;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An Ashley scene in the form that files are read to and written from. It is kept between saves,
 * since it has what Ashley cannot hold: unknown components and fields, parents and transforms.
 */
final class StoredScene {
  private static final GraphAccess GRAPH = GraphAccess.get();

  private final Scene scene;
  private final FileHistory history;

  StoredScene(Scene scene) {
    this.scene = scene;
    this.history = GRAPH.historyOf(scene);
  }

  /** The stored form of a scene, which is new if it has never been read or written. */
  static StoredScene of(AshleyScene scene) {
    if (scene.stored == null) {
      scene.stored = new StoredScene(new Scene(scene.id()));
    }
    return scene.stored;
  }

  FileBaseline baseline() {
    return history.baseline;
  }

  /** Makes the model of what was read. It touches no entity, so any thread may call it. */
  LiveScene toModel(LinkedScenes links, @Nullable SceneInstance instance, String fileName) {
    LiveScene live = links.newScene(scene.id(), instance);
    for (GameObject object : scene.objects()) {
      SceneEntity tag =
          new SceneEntity((Entity) requireNonNull(GRAPH.entityOf(object)), object.name());
      tag.stored = new Place(object);
      tag.unassembled = true;
      Member member = live.add(tag.entity, originOf(object, FileIds.OBJECT));
      member.setTag(tag);
      List<Object> parts = object.components();
      for (int i = 0; i < parts.size(); i++) {
        for (int before = 0; before < i && parts.get(i) instanceof Component; before++) {
          if (parts.get(before).getClass() == parts.get(i).getClass()) {
            throw new LinkException(
                String.format(
                    "%s: %s has two of %s, and an entity can have one. Delete the other.",
                    fileName, object.path(), parts.get(i).getClass().getName()));
          }
        }
        member.addPart(parts.get(i), originOf(object, FileIds.COMPONENTS + i));
      }
    }
    for (LinkRecord record : history.records) {
      // A transform is a part only if something links to it.
      if (record.object() instanceof Transform) {
        GameObject object = ((Transform) record.object()).gameObject();
        requireNonNull(live.memberOf(requireNonNull(GRAPH.entityOf(object))))
            .addPart(record.object(), originOf(object, FileIds.TRANSFORM));
      }
      SceneReadings.explain(live, record);
    }
    AshleyScene.addRecords(live, history.records, history.notes);
    history.records = Collections.emptyList();
    return live;
  }

  private @Nullable Origin originOf(GameObject object, int slot) {
    return GRAPH.fileIdsOf(object).originIn(history, slot);
  }

  /** Takes an entity out of a scene that was only read for it. */
  static void take(Member member) {
    EntityParts.assemble(member);
    AshleyScene to = (AshleyScene) member.scene().front();
    GameObject object = requireNonNull(objectOf(member));
    GRAPH.take(object, to != null ? of(to).scene : new Scene(member.scene().id()));
  }

  /** The bytes of the scene as it is now. */
  byte[] write(LiveScene live, EngineScenes host, SceneBytes format, SaveGuard guard) {
    // All that has gone goes first, since what is new may be the same objects, recycled.
    for (GameObject object : scene.objects()) {
      Member member = host.parts.memberOf(requireNonNull(GRAPH.entityOf(object)));
      if (member == null || objectOf(member) != object) {
        orphanChildren(object);
        object.destroy();
      } else if (!member.scene().equals(live)) {
        orphanChildren(object);
        object.moveTo(new Scene(scene.id())); // Until its new scene is saved.
      }
    }
    live.members().forEach(member -> update(member, host));
    return format.write(scene, live, guard);
  }

  private void update(Member member, EngineScenes host) {
    SceneEntity tag = SceneEntity.of(member);
    GameObject object = objectOf(member);
    if (object == null) {
      object = scene.spawn("");
      GRAPH.setEntity(object, tag.entity);
      tag.stored = new Place(object);
    } else if (object.scene() != scene) {
      orphanChildren(object);
      object.moveTo(scene);
    }
    object.setName(SceneEntity.nameOf(member));
    for (Object part : object.components()) {
      if (!host.isSaved(part)) {
        object.remove(part);
      }
    }
    // The entity may have one that belongs to another member, which adding it here refuses.
    List<Object> added = new ArrayList<>(member.parts());
    for (int i = 0; i < tag.entity.getComponents().size(); i++) {
      added.add(tag.entity.getComponents().get(i));
    }
    // Ashley's order depends on what was removed before.
    added.sort(Comparator.comparing(component -> component.getClass().getName()));
    for (Object part : added) {
      if (part instanceof Component && host.isSaved(part) && scene.ownerOf(part) != object) {
        object.add(part);
      }
    }
  }

  /** Gives the members the origins that they have in the file which has just been written. */
  void giveOrigins(LiveScene live) {
    for (Member member : live.members()) {
      GameObject object = requireNonNull(objectOf(member));
      SceneEntity.of(member).name = object.name();
      member.setOrigin(originOf(object, FileIds.OBJECT));
      giveOrigin(live, object.transform(), originOf(object, FileIds.TRANSFORM));
      List<Object> parts = object.components();
      for (int i = 0; i < parts.size(); i++) {
        giveOrigin(live, parts.get(i), originOf(object, FileIds.COMPONENTS + i));
      }
    }
  }

  private static void giveOrigin(LiveScene live, Object object, @Nullable Origin origin) {
    Member part = live.memberOf(object);
    if (part != null) {
      part.setOrigin(origin);
    }
  }

  /** Ashley knows no parents, so an entity never takes others with it. */
  private static void orphanChildren(GameObject object) {
    object.children().forEach(child -> child.moveTo(object.scene()));
  }

  private static @Nullable GameObject objectOf(Member whole) {
    Place place = (Place) SceneEntity.of(whole).stored;
    return place == null ? null : place.object;
  }

  private static final class Place implements SceneEntity.Stored {
    final GameObject object;

    Place(GameObject object) {
      this.object = object;
    }

    @Override
    public void remove(Object component) {
      object.remove(component);
    }

    @Override
    public @Nullable String unknownId(Object component) {
      return component instanceof UnknownComponent ? ((UnknownComponent) component).id() : null;
    }
  }
}
