package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.internal.life.PlainScenes;
import dev.scenelink.runtime.internal.link.Batch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene of any objects, such as the player and her quest log, which lets them hold links and be
 * targets. It needs no adapter and has no file; a save game keeps its objects' addresses. Changes
 * that a listener makes are queued.
 */
public final class PlainScene implements AutoCloseable {
  private final Batch batch;
  private final PlainScenes scenes;
  private final String id;

  PlainScene(Batch batch, PlainScenes scenes, String id) {
    this.batch = batch;
    this.scenes = scenes;
    this.id = id;
  }

  /** The scene's id, as addresses have it. */
  public String id() {
    return id;
  }

  /**
   * Adds an object and returns it. One that is in another plain scene moves here with its links.
   *
   * @throws LinkException if the object is in an engine's scene
   */
  public <T> T add(T object) {
    requireNonNull(object, "object");
    batch.group(() -> scenes.add(id, object));
    return object;
  }

  /**
   * Adds an object whose ID follows from this scene's id and a name, so that it has the same
   * address in every run. Links that wait for that address get it.
   *
   * @throws LinkException if another object has the name, or this one has another ID
   */
  public <T> T add(T object, String name) {
    requireNonNull(object, "object");
    requireNonNull(name, "name");
    batch.group(() -> scenes.add(id, object, name));
    return object;
  }

  /** Ends an object's links, and clears those to it. It does nothing if the object is not here. */
  public void remove(Object object) {
    batch.group(
        () -> {
          Member member = memberOf(object);
          if (member != null) {
            member.remove();
          }
        });
  }

  /** Makes the links to an object wait, or lets them resolve again. It keeps its own links. */
  public void setEnabled(Object object, boolean enabled) {
    batch.group(
        () -> {
          Member member = memberOf(object);
          if (member == null) {
            throw new LinkException(
                "This "
                    + object.getClass().getName()
                    + " is not in the "
                    + this
                    + ". Add it first.");
          }
          member.setEnabled(enabled);
        });
  }

  /** Whether this very object is here. */
  public boolean contains(Object object) {
    batch.checkThread();
    return memberOf(object) != null;
  }

  /** A snapshot of the objects, in the order in which they came. */
  public List<Object> objects() {
    batch.checkThread();
    List<Object> objects = new ArrayList<>();
    LiveScene scene = scenes.get(id);
    for (Member member : scene == null ? Collections.<Member>emptyList() : scene.members()) {
      objects.add(member.object());
    }
    return objects;
  }

  /** Unloads the scene and lets go of its objects. Adding an object loads it again. */
  @Override
  public void close() {
    batch.group(() -> scenes.close(id));
  }

  private @Nullable Member memberOf(Object object) {
    Member member = scenes.memberOf(object);
    return member != null && member.scene().id().equals(id) ? member : null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlainScene
        && ((PlainScene) other).scenes == scenes
        && ((PlainScene) other).id.equals(id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return "plain scene \"" + id + "\"";
  }
}
