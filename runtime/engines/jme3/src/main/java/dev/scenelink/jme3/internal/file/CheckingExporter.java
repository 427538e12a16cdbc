package dev.scenelink.jme3.internal.file;

import static java.util.Objects.requireNonNull;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.export.Savable;
import com.jme3.light.Light;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Spatial;
import dev.scenelink.jme3.internal.graph.Attachments;
import dev.scenelink.jme3.internal.graph.SceneGraph;
import dev.scenelink.jme3.internal.graph.UserDataRecords;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Serializes one scene, and refuses to follow a reference out of it or to drop one within it. */
final class CheckingExporter extends FilteringExporter {
  private static final int NULL_ID = -1;

  private final SceneGraph graph;
  private final LinkedScenes links;
  private final LiveScene scene;
  private final SaveGuard guard;
  private final FieldTable fieldTable = new FieldTable();
  private final Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());
  private @Nullable SceneResources resources;

  /** The object of the scene whose {@code write} is running. */
  private Holder holder;

  /** The innermost object whose {@code write} is running, which may be a value in the holder. */
  private Savable writer;

  /** It is thrown at the end, because an exception makes an AssetLinkNode lose its children. */
  private @Nullable LinkException refusal;

  CheckingExporter(SceneGraph graph, LiveScene scene, SaveGuard guard) {
    this.graph = graph;
    this.links = graph.links;
    this.scene = scene;
    this.guard = guard;
    this.holder = new Holder(SceneGraph.rootOf(scene));
    this.writer = SceneGraph.rootOf(scene);
  }

  byte[] export() throws IOException {
    byte[] bytes = toBytes(SceneGraph.rootOf(scene));
    if (refusal != null) {
      throw refusal;
    }
    return bytes;
  }

  @Override
  public int processBinarySavable(@Nullable Savable object) throws IOException {
    if (object == null || refusal != null) {
      return NULL_ID;
    }
    holder.written.add(object);
    if (scene.memberOf(object) == null) {
      return Attachments.isSceneObject(object) && !passes(() -> checkOutsider(object))
          ? NULL_ID
          : write(object);
    }
    if (!met.add(object)) {
      return write(object);
    }
    Holder outer = holder;
    Holder inner = new Holder(object);
    holder = inner;
    int id = write(object);
    holder = outer;
    return passes(() -> checkWritten(inner)) ? id : NULL_ID;
  }

  private int write(Savable object) throws IOException {
    Savable outer = writer;
    writer = object;
    int id = super.processBinarySavable(object);
    writer = outer;
    return id;
  }

  @Override
  @Nullable Object filter(
      Savable owner, String field, Method method, @Nullable Object value, @Nullable Object absent) {
    if (owner == holder.object) {
      holder.field = field;
    }
    String misfit = fieldTable.add(owner, field, method, value, absent);
    if (misfit != null && refusal == null) {
      refusal = refuse(describe(holder.object, holder.field) + " " + misfit);
    }
    return owner == holder.object && owner instanceof Spatial && value instanceof ArrayList
        ? withoutGuests((Spatial) owner, field, (List<?>) value)
        : value;
  }

  /** Leaves out the scenes below a node, and the motion events that other scenes have lent it. */
  private List<?> withoutGuests(Spatial owner, String field, List<?> value) {
    List<?> kept = new ArrayList<>(value);
    if (field.equals("children")) {
      kept.removeIf(child -> scene.memberOf(child) == null);
      for (Object child : owner instanceof AssetLinkNode ? kept : value) {
        passes(() -> checkLoaded((Spatial) child, owner));
      }
    } else if (field.equals("controlsList")) {
      kept.removeIf(control -> control instanceof MotionEvent && scene.memberOf(control) == null);
    }
    return kept;
  }

  private void checkLoaded(Spatial child, Spatial parent) {
    if (links.memberOf(child) == null) {
      throw refuse(
          "The scene \""
              + UserDataRecords.sceneId(child)
              + "\" is attached to "
              + pathOf(parent)
              + " and is not loaded. Load it, or detach it.");
    }
  }

  private void checkOutsider(Object value) {
    Member outsider = links.memberOf(value);
    if (outsider != null
        && value instanceof Light
        && holder.field.equals("lights")
        && holder.object instanceof Spatial) {
      throw refuse(
          "A light of "
              + pathOf(holder.object)
              + " is in scene \""
              + outsider.scene().id()
              + "\" too. Give each scene its own, or add this one to the root node.");
    }
    boolean canBeAnnotated =
        writer == holder.object && !writer.getClass().getName().startsWith("com.jme3.");
    if (!canBeAnnotated && outsider != null) {
      throw refuse(
          describe(holder.object, holder.field)
              + " points at "
              + pathOf(value)
              + " in scene \""
              + outsider.scene().id()
              + "\", which would be copied into the file. The reference is inside a "
              + writer.getClass().getName()
              + ", where it cannot be a link. Hold the target in a @CrossSceneReference property"
              + " of a control of your own, whose setter makes the reference and, when it is given"
              + " null, removes it. See \"Physics joints\" in docs/jme3.md.");
    }
    guard.check(holder.object, holder.field, value);
    checkNotOutsideScenes(holder.object, holder.field, value);
  }

  private void checkWritten(Holder written) {
    links.valuesOf(written.object).forEach((field, value) -> checkLinkField(written, field, value));
  }

  /** What is left in a link field is no link, so it is lost unless the holder has written it. */
  private void checkLinkField(Holder owner, String field, Object value) {
    boolean written = owner.written.contains(value);
    if (scene.memberOf(value) != null) {
      if (!written) {
        throw refuse(
            describe(owner.object, field)
                + " points at "
                + pathOf(value)
                + " in the same scene. That is an ordinary reference, and would be lost: write the"
                + " field in the class's write method, and read it in read.");
      }
    } else if (Attachments.isSceneObject(value)) {
      checkNotOutsideScenes(owner.object, field, value);
    } else if (value instanceof Savable) {
      checkResource(owner, field, value, written);
    } else if (!(value instanceof String || value instanceof Number || value instanceof Enum)) {
      throw refuse(
          describe(owner.object, field)
              + " holds a "
              + value.getClass().getName()
              + " that is in no loaded scene, and would be lost. Add it to a plain scene, or empty"
              + " the field.");
    }
  }

  private void checkResource(Holder owner, String field, Object value, boolean written) {
    if (resources == null) {
      resources = new SceneResources(links, scene);
    }
    LiveScene home = resources.sceneOf(value);
    boolean foreign = home != null && home != scene;
    if (foreign || !written) {
      throw refuse(
          describe(owner.object, field)
              + " holds a "
              + value.getClass().getName()
              + (home != null && foreign ? " of scene \"" + home.id() + "\"" : "")
              + (written ? ", which would be copied." : ", which would be lost.")
              + " Only spatials, controls, lights, cameras and motion events can be targets. Link"
              + " to the spatial that has it, and get it from there.");
    }
  }

  private void checkNotOutsideScenes(Object object, String field, Object value) {
    Spatial host = Attachments.declaredHost(value);
    if (host != null && graph.isPlaced(host)) {
      throw refuse(
          describe(object, field)
              + " points at \""
              + host.getName()
              + "\", which no scene saves: it is outside all scenes, or below an AssetLinkNode."
              + " Point at the AssetLinkNode, move it into a scene, or empty the field.");
    }
  }

  private String describe(Object object, String field) {
    return field + " of " + pathOf(object) + " (" + object.getClass().getName() + ")";
  }

  private String pathOf(Object object) {
    return graph.nameOf(requireNonNull(links.memberOf(object)));
  }

  private boolean passes(Runnable check) {
    try {
      check.run();
    } catch (LinkException e) {
      refusal = refusal != null ? refusal : e;
    }
    return refusal == null;
  }

  private LinkException refuse(String reason) {
    return new LinkException("Scene \"" + scene.id() + "\" was not saved. " + reason);
  }

  /** One object of the scene while it is being written. */
  private static final class Holder {
    final Object object;
    final Set<Object> written = Collections.newSetFromMap(new IdentityHashMap<>(2));
    String field = "a field";

    Holder(Object object) {
      this.object = object;
    }
  }
}
