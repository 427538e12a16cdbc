package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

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

  /**
   * Puts the components that were read on their entities. That is for the game's thread, as Ashley
   * numbers component classes in a table that it does not lock.
   */
  static AshleyScene unpack(Scene read, String fileName) {
    AshleyScene ashley = new AshleyScene(read.id());
    StoredScene stored = new StoredScene(read);
    for (GameObject object : read.objects()) {
      SceneEntity member =
          new SceneEntity((Entity) requireNonNull(object.entity()), object.name(), ashley);
      member.object = object;
      for (Object part : object.components()) {
        if (!(part instanceof Component)) {
          member.extras.add(part);
        } else if (member.entity.getComponent(((Component) part).getClass()) == null) {
          member.entity.add((Component) part);
        } else {
          throw new LinkException(
              String.format(
                  "%s: %s has two of %s, and an entity can have one. Delete the other.",
                  fileName, object.path(), part.getClass().getName()));
        }
      }
      ashley.members.put(member.entity, member);
      stored.written.add(member);
    }
    for (LinkRecord record : read.records()) {
      GameObject owner = requireNonNull(read.ownerOf(record.object()));
      if (record.object() == owner.transform()) {
        requireNonNull(ashley.members.get(owner.entity())).extras.add(record.object());
      }
    }
    ashley.setRecords(read.records());
    ashley.stored = stored;
    return ashley;
  }

  /** Makes the stored form show the scene as it is now, and returns it. */
  Scene update(AshleyScene ashley, Predicate<Object> isSaved) {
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
    written = new ArrayList<>(ashley.members.values());
    written.forEach(member -> dropRemoved(member, isSaved));
    written.forEach(member -> addNew(member, isSaved));
    scene.setRecords(ashley.records());
    return scene;
  }

  private static void dropRemoved(SceneEntity member, Predicate<Object> isSaved) {
    GameObject object = member.object;
    if (object != null) {
      for (Object part : object.components()) {
        if (part instanceof Component
            && !(member.stillHas((Component) part) && isSaved.test(part))) {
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
    for (int i = 0; i < member.entity.getComponents().size(); i++) {
      Component component = member.entity.getComponents().get(i);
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
