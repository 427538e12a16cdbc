package dev.scenelink.jme3;

import static java.util.Objects.requireNonNull;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.export.OutputCapsule;
import com.jme3.export.Savable;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.light.Light;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.SaveGuard;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Serializes one scene, and refuses to follow a reference out of it or to drop one within it. */
final class SceneExporter extends BinaryExporter {
  private static final int NULL_ID = -1;

  private final SceneGraph graph;
  private final LinkedScenes<Node> links;
  private final Node scene;
  private final SaveGuard guard;
  private final Parts parts;
  private final Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The object of the scene whose {@code write} is running. */
  private Holder holder;

  /** Thrown at the end, as an AssetLinkNode that is left by an exception loses its children. */
  private @Nullable LinkException refusal;

  SceneExporter(SceneGraph graph, LinkedScenes<Node> links, Node scene, SaveGuard guard) {
    this.graph = graph;
    this.links = links;
    this.scene = scene;
    this.guard = guard;
    this.parts = graph.partsOf(scene);
    this.holder = new Holder(scene);
  }

  byte[] export() throws IOException {
    for (Node below : parts.scenesBelow) {
      if (!graph.isOpen(below) && !(below.getParent() instanceof AssetLinkNode)) {
        throw refuse(
            "The scene \""
                + graph.idOf(below)
                + "\" is attached to "
                + graph.pathOf(scene, below.getParent())
                + " and is not loaded. Load it, or detach it.");
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    save(scene, bytes);
    if (refusal != null) {
      throw refusal;
    }
    return bytes.toByteArray();
  }

  @Override
  public int processBinarySavable(@Nullable Savable object) throws IOException {
    if (object == null || refusal != null) {
      return NULL_ID;
    }
    if (parts.hostOf(object) == null) {
      return Attachments.isSceneObject(object) && !passes(() -> checkOutsider(object))
          ? NULL_ID
          : super.processBinarySavable(object);
    }
    Holder outer = holder;
    outer.written.add(object);
    if (!met.add(object)) {
      return super.processBinarySavable(object);
    }
    Holder inner = new Holder(object);
    holder = inner;
    int id = super.processBinarySavable(object);
    holder = outer;
    return passes(() -> checkLinkFields(inner)) ? id : NULL_ID;
  }

  /** The engine's own capsule cannot be extended, and tells no one which field it is writing. */
  @Override
  public OutputCapsule getCapsule(Savable object) {
    OutputCapsule capsule = super.getCapsule(object);
    Holder owner = holder;
    if (object != owner.object) {
      return capsule;
    }
    return (OutputCapsule)
        Proxy.newProxyInstance(
            OutputCapsule.class.getClassLoader(),
            new Class<?>[] {OutputCapsule.class},
            (proxy, method, arguments) -> {
              // Each method of the interface takes a value, a name and a default.
              if (method.getDeclaringClass() == OutputCapsule.class) {
                owner.field = (String) arguments[1];
                arguments[0] = withoutGuests(owner, arguments[0]);
              }
              try {
                return method.invoke(capsule, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }

  /** Leaves out the scenes below a node, and the motion events that other scenes have lent it. */
  private @Nullable Object withoutGuests(Holder owner, @Nullable Object value) {
    if (!(owner.object instanceof Spatial && value instanceof ArrayList)) {
      return value;
    }
    List<Object> kept = new ArrayList<>((List<?>) value);
    if (owner.field.equals("children")) {
      kept.removeIf(child -> parts.hostOf(child) == null);
    } else if (owner.field.equals("controlsList")) {
      kept.removeIf(control -> control instanceof MotionEvent && parts.hostOf(control) == null);
    }
    return kept;
  }

  private void checkOutsider(Object value) {
    if (value instanceof Light
        && holder.field.equals("lights")
        && holder.object instanceof Spatial) {
      throw refuse(
          "A light of "
              + graph.pathOf(scene, holder.object)
              + " is in scene \""
              + graph.idOf(requireNonNull(graph.sceneOf(value)))
              + "\" too. Give each scene its own, or add this one to the root node.");
    }
    guard.check(holder.object, holder.field, value);
    checkNotAdrift(holder.object, holder.field, value);
  }

  /** What is left in link fields is no link, so it is lost unless the holder has written it. */
  private void checkLinkFields(Holder checked) {
    for (Map.Entry<String, Object> field : links.valuesOf(scene, checked.object).entrySet()) {
      Object value = field.getValue();
      if (parts.hostOf(value) == null) {
        checkNotAdrift(checked.object, field.getKey(), value);
      } else if (!checked.written.contains(value)) {
        throw refuse(
            describe(checked.object, field.getKey())
                + " points at "
                + graph.pathOf(scene, value)
                + " in the same scene. That is an ordinary reference, and would be lost: write the field in the class's write method, and read it in read.");
      }
    }
  }

  private void checkNotAdrift(Object object, String field, Object value) {
    Spatial host = Attachments.declaredHost(value);
    if (host != null && graph.isPlaced(host)) {
      throw refuse(
          describe(object, field)
              + " points at \""
              + host.getName()
              + "\", which no scene saves: it is outside all scenes, or below an AssetLinkNode. Point at the AssetLinkNode, move it into a scene, or empty the field.");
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
