package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.light.Light;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import com.jme3.scene.control.LightControl;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The lights that are on a scene's root, so as to light all of it, while a {@link LightControl} of
 * another spatial moves them. Such a light is a part of its mover: it goes along to another scene's
 * root, and is off the root while its mover is disabled or dead.
 *
 * <p>Any thread may call. Nothing is held strongly, so it need not be told of an unload.
 */
public final class Torches {
  private final Map<Light, Torch> torches = Collections.synchronizedMap(new WeakHashMap<>());

  /** The lights that a spatial's controls move. */
  public static List<Light> movedBy(Spatial spatial) {
    List<Light> lights = Collections.emptyList();
    for (int i = 0; i < spatial.getNumControls(); i++) {
      Control control = spatial.getControl(i);
      if (control instanceof LightControl && ((LightControl) control).getLight() != null) {
        lights = new ArrayList<>(lights);
        lights.add(((LightControl) control).getLight());
      }
    }
    return lights;
  }

  /** Notes a light's mover, and the root that it is on, if any. */
  public void add(Light light, Spatial mover, @Nullable Node root) {
    torches.put(light, new Torch(mover, root));
  }

  /** The spatial that a light is a part of for moving it, or null. */
  public @Nullable Spatial moverOf(Object part) {
    Torch torch = part instanceof Light ? torches.get(part) : null;
    return torch == null ? null : torch.mover.get();
  }

  /** Whether the light is where it was put, and its mover has a control that can move it. */
  boolean isIntact(Light light) {
    Torch torch = requireNonNull(torches.get(light));
    Spatial mover = torch.mover.get();
    Node root = torch.root.get();
    LightControl control = mover == null ? null : mover.getControl(LightControl.class);
    // The control has no light while its link to it waits.
    return mover != null
        && control != null
        && (control.getLight() == null || movedBy(mover).contains(light))
        && (root == null || Attachments.has(root, light));
  }

  void forget(Object part) {
    if (part instanceof Light) {
      torches.remove(part);
    }
  }

  /** Puts the torches among some parts on a root, or on none. */
  public void show(List<?> parts, @Nullable Node root) {
    for (Object part : parts) {
      Torch torch = part instanceof Light ? torches.get(part) : null;
      Node before = torch == null ? null : torch.root.get();
      if (torch != null && before != root) {
        torch.root = new WeakReference<>(root);
        if (before != null) {
          before.removeLight((Light) part);
        }
        if (root != null) {
          root.addLight((Light) part);
        }
      }
    }
  }

  private static final class Torch {
    final WeakReference<Spatial> mover;
    WeakReference<@Nullable Node> root;

    Torch(Spatial mover, @Nullable Node root) {
      this.mover = new WeakReference<>(mover);
      this.root = new WeakReference<>(root);
    }
  }
}
