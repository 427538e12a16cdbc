package dev.scenelink.ashley;

import static java.util.Objects.requireNonNull;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Entity;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.ProgressEngine;
import dev.scenelink.runtime.SceneEngine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ashley's scenes, as the runtime sees them. */
final class SceneView implements SceneEngine<AshleyScene>, ProgressEngine<AshleyScene> {
  final Set<Class<?>> excluded = new HashSet<>();
  private final PartOwners owners;
  private final Set<AshleyScene> loaded;

  /** The member whose parts the runtime is being told are gone. It may still ask about them. */
  private @Nullable SceneEntity leaving;

  SceneView(PartOwners owners, Set<AshleyScene> loaded) {
    this.owners = owners;
    this.loaded = loaded;
  }

  void whileLeaving(SceneEntity member, Runnable news) {
    leaving = member;
    try {
      news.run();
    } finally {
      leaving = null;
    }
  }

  boolean isSaved(Object part) {
    return excluded.isEmpty() || !excluded.contains(part.getClass());
  }

  @Override
  public void catchUp(Object object) {
    if (object instanceof Component) {
      owners.sync(owners.of(object));
      if (owners.of(object) == null) {
        owners.sync(search((Component) object));
      }
    }
  }

  /** Finds a component that Ashley has not announced yet, most often on the entity spawned last. */
  private @Nullable SceneEntity search(Component component) {
    ComponentMapper<?> mapper = ComponentMapper.getFor(component.getClass());
    SceneEntity newest = owners.newest;
    if (newest != null && mapper.get(newest.entity) == component) {
      return newest;
    }
    for (AshleyScene scene : loaded) {
      for (SceneEntity member = scene.members.first(); member != null; member = member.next) {
        if (mapper.get(member.entity) == component) {
          return member;
        }
      }
    }
    return null;
  }

  @Override
  public String idOf(AshleyScene scene) {
    return scene.id();
  }

  @Override
  public List<?> objectsOf(AshleyScene scene) {
    List<Object> objects = new ArrayList<>();
    scene.members.snapshot().forEach(member -> objects.addAll(member.parts()));
    objects.removeIf(part -> !isSaved(part));
    return objects;
  }

  @Override
  public String pathOf(AshleyScene scene, Object object) {
    SceneEntity member = owners.of(object);
    String name =
        member != null ? member.name : leaving != null ? leaving.name : "a removed entity";
    return object instanceof Entity ? name : name + " (" + object.getClass().getSimpleName() + ")";
  }

  @Override
  public List<LinkRecord> storedRecords(AshleyScene scene) {
    return scene.records();
  }

  @Override
  public void storeRecords(AshleyScene scene, List<LinkRecord> records) {
    scene.store(records, false);
  }

  @Override
  public @Nullable AshleyScene sceneOf(Object object) {
    SceneEntity member = owners.of(object);
    return member == null ? null : member.scene;
  }

  @Override
  public boolean linksWithinScenes() {
    return true;
  }

  @Override
  public boolean findsEveryObject() {
    return true;
  }

  @Override
  public boolean canLoadAgain(AshleyScene scene) {
    return false;
  }

  /** A format of the game's own may read the records after its save has returned. */
  @Override
  public boolean dropRecords(AshleyScene scene) {
    if (scene.origin != null) {
      scene.store(Collections.emptyList(), true);
    }
    return scene.origin != null;
  }

  @Override
  public List<ForwardingNote> storedNotes(AshleyScene scene) {
    return scene.notes;
  }

  @Override
  public void storeNotes(AshleyScene scene, List<ForwardingNote> notes) {
    scene.setForwardingNotes(notes);
  }

  @Override
  public List<?> partsOf(Object target) {
    SceneEntity member = target instanceof Entity ? owners.of(target) : null;
    if (member == null) {
      return Collections.emptyList();
    }
    List<Object> parts = member.parts();
    return parts.subList(1, parts.size());
  }

  @Override
  public @Nullable LinkId lastingIdOf(AshleyScene scene, Object object) {
    SceneEntity member = owners.of(object);
    if (member == null) {
      member = leaving;
    }
    return member == null || scene.origin == null ? null : scene.origin.lastingIdOf(member, object);
  }

  @Override
  public @Nullable String whyNoLinks(AshleyScene scene, Object holder) {
    if (holder instanceof Entity) {
      return "an entity holds no links. Give it a component with a @CrossSceneReference field of that name, and name the component as the holder.";
    }
    return scene.stored == null ? null : StoredScene.whyNoLinks(holder);
  }

  @Override
  public boolean keepsProgress(AshleyScene scene) {
    return scene.origin != null && scene.origin.keepsProgress();
  }

  /** The scene's entities are not in the engine yet. */
  @Override
  public void remove(AshleyScene scene, List<?> objects) {
    for (Object object : objects) {
      SceneEntity member = scene.parts.ownerOf(object);
      if (member != null && object == member.entity) {
        scene.remove(member);
      } else if (member != null && object instanceof Component) {
        member.components.removeIf(each -> each == object);
        member.entity.remove(((Component) object).getClass());
        scene.parts.remove(object);
      }
    }
  }

  @Override
  public List<LinkRecord> fetch(AshleyScene scene, String fromScene, Set<LinkId> ids) {
    return requireNonNull(scene.origin).fetch(fromScene, ids);
  }
}
