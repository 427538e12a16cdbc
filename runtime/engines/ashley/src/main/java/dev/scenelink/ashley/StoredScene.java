package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import dev.scenelink.io.FileBaseline;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.SceneFormat;
import dev.scenelink.scenes.Transform;
import dev.scenelink.scenes.UnknownComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An Ashley scene in the form that files are read to and written from. It is kept between saves,
 * since it has what Ashley cannot hold: unknown components and fields, parents and transforms.
 */
final class StoredScene {
  private final Scene scene;
  private List<SceneEntity> written = new ArrayList<>();

  StoredScene(Scene scene) {
    this.scene = scene;
  }

  /** Makes a scene of what was read. It touches no entity, so any thread may call it. */
  static AshleyScene unpack(Scene read, String fileName) {
    AshleyScene ashley = new AshleyScene(read.id());
    ashley.stored = new StoredScene(read);
    ashley.store(read.records(), false);
    ashley.notes = read.forwardingNotes();
    ashley.stored.addMembers(ashley, read.objects(), ashley.records(), fileName);
    read.setRecords(Collections.emptyList());
    return ashley;
  }

  /**
   * Takes the objects with these IDs from another scene that was read, and returns their records.
   */
  List<LinkRecord> fetch(AshleyScene ashley, Scene read, Set<LinkId> ids, String fileName) {
    List<GameObject> objects = read.objects();
    List<LinkRecord> records = scene.takeFrom(read, ids);
    objects.removeIf(object -> object.scene() != scene);
    // A transform is a part only if something links to it.
    records.removeIf(record -> record.object() instanceof Transform && !ids.contains(record.id()));
    addMembers(ashley, objects, records, fileName);
    return records;
  }

  private void addMembers(
      AshleyScene ashley, List<GameObject> objects, List<LinkRecord> records, String fileName) {
    Set<Object> linkedTransforms = new HashSet<>();
    for (LinkRecord record : records) {
      if (record.object() instanceof Transform) {
        linkedTransforms.add(record.object());
      }
    }
    for (GameObject object : objects) {
      SceneEntity member = new SceneEntity((Entity) requireNonNull(object.entity()), object.name());
      member.object = object;
      member.unassembled = true;
      member.due = true;
      for (Object part : object.components()) {
        if (!(part instanceof Component)) {
          member.addExtra(part);
        } else if (hasOneOf(member, part.getClass())) {
          throw new LinkException(
              String.format(
                  "%s: %s has two of %s, and an entity can have one. Delete the other.",
                  fileName, object.path(), part.getClass().getName()));
        } else {
          member.components.add((Component) part);
        }
      }
      if (!linkedTransforms.isEmpty() && linkedTransforms.contains(object.transform())) {
        member.addExtra(object.transform());
      }
      ashley.add(member);
      written.add(member);
    }
  }

  private static boolean hasOneOf(SceneEntity member, Class<?> type) {
    for (Component component : member.components) {
      if (component.getClass() == type) {
        return true;
      }
    }
    return false;
  }

  /** A recycled entity or component is still in this form, as part of another member. */
  @Nullable LinkId lastingIdOf(SceneEntity member, Object part) {
    return member.object != null && scene.ownerOf(part) == member.object
        ? scene.lastingIdOf(part)
        : null;
  }

  static @Nullable String whyNoLinks(Object holder) {
    return holder instanceof UnknownComponent
        ? "no class has @SceneComponent(\""
            + ((UnknownComponent) holder).id()
            + "\"), so its links are only kept. If its class was renamed, give it this id."
        : null;
  }

  FileBaseline baseline() {
    return scene.baseline();
  }

  /** The bytes of the scene as it is now. */
  byte[] write(AshleyScene ashley, Predicate<Object> isSaved, SceneFormat format, SaveGuard guard) {
    update(ashley, isSaved);
    scene.setRecords(ashley.records());
    scene.setForwardingNotes(ashley.notes);
    try {
      return format.write(scene, guard);
    } finally {
      scene.setRecords(Collections.emptyList());
    }
  }

  private void update(AshleyScene ashley, Predicate<Object> isSaved) {
    // All that has gone goes first, since what is new may be the same objects, recycled.
    for (SceneEntity member : written) {
      GameObject object = requireNonNull(member.object);
      if (member.scene != ashley && object.scene() == scene) {
        orphanChildren(object);
        if (member.scene == null) {
          object.destroy();
        } else {
          object.moveTo(new Scene(scene.id())); // Until its new scene is saved.
        }
      }
    }
    written = ashley.members.snapshot();
    written.forEach(member -> dropRemoved(member, isSaved));
    written.forEach(member -> addNew(member, isSaved));
  }

  private static void dropRemoved(SceneEntity member, Predicate<Object> isSaved) {
    GameObject object = member.object;
    if (object != null) {
      for (Object part : object.components()) {
        if (part instanceof Component && !(member.knows((Component) part) && isSaved.test(part))) {
          object.remove(part);
        }
      }
    }
  }

  private void addNew(SceneEntity member, Predicate<Object> isSaved) {
    GameObject object = member.object;
    if (object == null) {
      object = scene.spawn(member.name);
      object.setEntity(member.entity);
      member.object = object;
    } else if (object.scene() != scene) {
      orphanChildren(object);
      object.moveTo(scene);
    }
    object.setName(member.name);
    List<Component> added = new ArrayList<>();
    // The entity may have one that belongs to another member, which adding it here refuses.
    List<Component> all = new ArrayList<>(member.components);
    for (int i = 0; i < member.entity.getComponents().size(); i++) {
      Component component = member.entity.getComponents().get(i);
      if (!member.knows(component)) {
        all.add(component);
      }
    }
    for (Component component : all) {
      if (isSaved.test(component) && scene.ownerOf(component) != object) {
        added.add(component);
      }
    }
    // Ashley's order depends on what was removed before.
    added.sort(Comparator.comparing(component -> component.getClass().getName()));
    added.forEach(object::add);
  }

  /** Ashley knows no parents, so an entity never takes others with it. */
  private static void orphanChildren(GameObject object) {
    object.children().forEach(child -> child.moveTo(object.scene()));
  }
}
