package dev.scenelink.jme3.internal.file;

import static java.util.Objects.requireNonNull;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.export.Savable;
import com.jme3.light.Light;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.jme3.internal.graph.Attachments;
import dev.scenelink.jme3.internal.graph.SceneGraph;
import dev.scenelink.jme3.internal.graph.Subtree;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.SaveGuard;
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
  private final LinkedScenes<Node> links;
  private final Node scene;
  private final SaveGuard guard;
  private final Subtree subtree;
  private final FieldTable fieldTable = new FieldTable();
  private final Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());
  private @Nullable SceneResources resources;
  private boolean surveyed;

  /** The object of the scene whose {@code write} is running. */
  private Holder holder;

  /** The innermost object whose {@code write} is running, which may be a value in the holder. */
  private Savable writer;

  /** It is thrown at the end, because an exception makes an AssetLinkNode lose its children. */
  private @Nullable LinkException refusal;

  CheckingExporter(SceneGraph graph, LinkedScenes<Node> links, Node scene, SaveGuard guard) {
    this.graph = graph;
    this.links = links;
    this.scene = scene;
    this.guard = guard;
    this.subtree = graph.subtreeOf(scene);
    this.holder = new Holder(scene);
    this.writer = scene;
  }

  byte[] export() throws IOException {
    for (Node below : subtree.scenesBelow) {
      if (!graph.isOpen(below) && !(below.getParent() instanceof AssetLinkNode)) {
        throw refuse(
            "The scene \""
                + graph.idOf(below)
                + "\" is attached to "
                + graph.pathOf(scene, below.getParent())
                + " and is not loaded. Load it, or detach it.");
      }
    }
    byte[] bytes = toBytes(scene);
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
    if (subtree.hostOf(object) == null) {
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
        ? withoutGuests(field, (List<?>) value)
        : value;
  }

  /** Leaves out the scenes below a node, and the motion events that other scenes have lent it. */
  private List<?> withoutGuests(String field, List<?> value) {
    List<?> kept = new ArrayList<>(value);
    if (field.equals("children")) {
      kept.removeIf(child -> subtree.hostOf(child) == null);
    } else if (field.equals("controlsList")) {
      kept.removeIf(control -> control instanceof MotionEvent && subtree.hostOf(control) == null);
    }
    return kept;
  }

  private void checkOutsider(Object value) {
    if (!surveyed && graph.needsSearch(value) && graph.sceneOf(value) == null) {
      surveyed = true;
      graph.surveyAll();
    }
    Node home = graph.sceneOf(value);
    if (value instanceof Light
        && holder.field.equals("lights")
        && holder.object instanceof Spatial) {
      throw refuse(
          "A light of "
              + graph.pathOf(scene, holder.object)
              + " is in scene \""
              + graph.idOf(requireNonNull(home))
              + "\" too. Give each scene its own, or add this one to the root node.");
    }
    boolean canBeAnnotated =
        writer == holder.object && !writer.getClass().getName().startsWith("com.jme3.");
    if (!canBeAnnotated && home != null && home != scene && graph.isOpen(home)) {
      throw refuse(
          describe(holder.object, holder.field)
              + " points at "
              + graph.pathOf(home, value)
              + " in scene \""
              + graph.idOf(home)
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
    links
        .valuesOf(scene, written.object)
        .forEach((field, value) -> checkLinkField(written, field, value));
  }

  /** What is left in a link field is no link, so it is lost unless the holder has written it. */
  private void checkLinkField(Holder owner, String field, Object value) {
    boolean written = owner.written.contains(value);
    if (subtree.hostOf(value) != null) {
      if (!written) {
        throw refuse(
            describe(owner.object, field)
                + " points at "
                + graph.pathOf(scene, value)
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
      resources = new SceneResources(graph, scene);
    }
    Node home = resources.sceneOf(value);
    boolean foreign = home != null && home != scene;
    if (foreign || !written) {
      throw refuse(
          describe(owner.object, field)
              + " holds a "
              + value.getClass().getName()
              + (home != null && foreign ? " of scene \"" + graph.idOf(home) + "\"" : "")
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
    return field + " of " + graph.pathOf(scene, object) + " (" + object.getClass().getName() + ")";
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
    return new LinkException("Scene \"" + graph.idOf(scene) + "\" was not saved. " + reason);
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
