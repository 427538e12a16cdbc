package dev.scenelink.jme3;

import static java.util.Objects.requireNonNull;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.shape.Quad;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkInfo;
import dev.scenelink.runtime.LinkState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shows a manager's links on top of the game. Each is an arc from its holder to its target: green
 * if it is made, amber and dashed if it waits, and red and dashed if it is broken. The corners of
 * the screen list them. Attach it to the state manager, and switch it with {@link #setEnabled}.
 *
 * <p>It lists all links four times a second, and draws at most 500 of each kind.
 */
public class LinkOverlay extends BaseAppState {
  private static final float SECONDS_A_LISTING = 0.25f;
  private static final int MOST_ARCS = 500;
  private static final int MOST_LINES = 10;
  private static final float MARGIN = 24;
  private static final float PADDING = 8;

  /** What lies behind the arcs and the lists, so that they can be read over anything. */
  private static final ColorRGBA DARK = new ColorRGBA(0.005f, 0.005f, 0.01f, 1);

  private final CrossSceneReferenceManager manager;
  private final Node drawing = new Node("Link overlay");
  private final Map<LinkState, Group> groups = new EnumMap<>(LinkState.class);
  private float untilListing;

  /** An overlay for this manager, which is usually that of the {@link SceneLinkState}. */
  public LinkOverlay(CrossSceneReferenceManager manager) {
    this.manager = requireNonNull(manager, "manager");
  }

  /**
   * Where a holder or target is in the world, or null to draw no arc for it. This knows spatials,
   * most controls, point and spot lights, and cameras.
   */
  protected @Nullable Vector3f positionOf(Object object) {
    if (object instanceof AbstractControl && ((AbstractControl) object).getSpatial() != null) {
      return positionOf(((AbstractControl) object).getSpatial());
    } else if (object instanceof Spatial) {
      return ((Spatial) object).getWorldTranslation();
    } else if (object instanceof PointLight) {
      return ((PointLight) object).getPosition();
    } else if (object instanceof SpotLight) {
      return ((SpotLight) object).getPosition();
    }
    return object instanceof Camera ? ((Camera) object).getLocation() : null;
  }

  /**
   * Where the links into a scene should lead while they have no target. With null, which this
   * returns, they point upwards.
   */
  protected @Nullable Vector3f positionOfScene(String id) {
    return null;
  }

  @Override
  protected void initialize(Application app) {
    BitmapFont font = app.getAssetManager().loadFont("Interface/Fonts/Default.fnt");
    groups.put(LinkState.LINKED, new Group(app, font, "Linked", 0.36f, 0.95f, 0.65f));
    groups.put(LinkState.PENDING, new Group(app, font, "Waiting", 1, 0.71f, 0.28f));
    groups.put(LinkState.BROKEN, new Group(app, font, "Broken", 1, 0.33f, 0.33f));
  }

  @Override
  protected void cleanup(Application app) {
    groups.clear();
    drawing.detachAllChildren();
  }

  @Override
  protected void onEnable() {
    untilListing = 0;
    // The first scene of this viewport is the GUI node.
    ((Node) getApplication().getGuiViewPort().getScenes().get(0)).attachChild(drawing);
  }

  @Override
  protected void onDisable() {
    drawing.removeFromParent();
    groups.values().forEach(group -> group.links.clear());
  }

  @Override
  public void update(float tpf) {
    Camera camera = getApplication().getCamera();
    untilListing -= tpf;
    if (untilListing <= 0) {
      untilListing = SECONDS_A_LISTING;
      list(camera);
    }
    groups.forEach(
        (state, group) -> {
          for (LinkInfo link : group.links) {
            Vector3f from = positionOf(link.holder());
            Object target = link.target();
            Vector3f to =
                target != null ? positionOf(target) : positionOfScene(link.address().scene());
            if (from != null) {
              group.edges.add(camera, from, to, state != LinkState.LINKED);
              group.arcs.add(camera, from, to, state != LinkState.LINKED);
            }
          }
          group.edges.show();
          group.arcs.show();
        });
  }

  private void list(Camera camera) {
    Map<LinkState, Integer> counts = new EnumMap<>(LinkState.class);
    groups.values().forEach(group -> group.links.clear());
    for (LinkInfo link : manager.isClosed() ? Collections.<LinkInfo>emptyList() : manager.links()) {
      if (counts.merge(link.state(), 1, Integer::sum) <= MOST_ARCS) {
        requireNonNull(groups.get(link.state())).links.add(link);
      }
    }
    float top = camera.getHeight() - MARGIN;
    for (Map.Entry<LinkState, Group> entry : groups.entrySet()) {
      Group group = entry.getValue();
      BitmapText text = group.write(counts.getOrDefault(entry.getKey(), 0));
      if (entry.getKey() == LinkState.LINKED) {
        group.place(MARGIN, camera.getHeight() - MARGIN);
      } else {
        group.place(Math.round(camera.getWidth() - MARGIN - text.getLineWidth()), top);
        top -= Math.round(text.getHeight() + MARGIN);
      }
    }
  }

  private static String describe(LinkInfo link) {
    Object target = link.target();
    String name = target != null ? nameOf(target) : link.targetName();
    String from = link.scene() + "/" + nameOf(link.holder()) + "." + link.field();
    return from + " -> " + link.address().scene() + (name == null ? "" : "#" + name);
  }

  private static String nameOf(Object object) {
    if (object instanceof AbstractControl && ((AbstractControl) object).getSpatial() != null) {
      return nameOf(((AbstractControl) object).getSpatial());
    }
    return object instanceof Spatial
        ? ((Spatial) object).getName()
        : object.getClass().getSimpleName();
  }

  /** The links that are in one state. */
  private final class Group {
    final List<LinkInfo> links = new ArrayList<>();
    final ScreenArcs arcs;
    final ScreenArcs edges;
    private final Geometry plate;
    private final String title;
    private final BitmapText text;

    Group(Application app, BitmapFont font, String title, float red, float green, float blue) {
      this.title = title;
      ColorRGBA color = new ColorRGBA().setAsSrgb(red, green, blue, 1);
      this.arcs = new ScreenArcs(app.getAssetManager(), title, color, 0);
      this.edges = new ScreenArcs(app.getAssetManager(), title + " edges", DARK, 1.5f);
      this.plate = new Geometry(title + " plate", new Quad(1, 1));
      plate.setMaterial(edges.geometry.getMaterial());
      arcs.geometry.setLocalTranslation(0, 0, 1); // The GUI is drawn in the order of z.
      this.text = font.createLabel("");
      text.setName(title + " list");
      text.setColor(color);
      drawing.attachChild(arcs.geometry);
      drawing.attachChild(edges.geometry);
      drawing.attachChild(plate);
      drawing.attachChild(text);
    }

    void place(float left, float top) {
      text.setLocalTranslation(left, top, 3);
      plate.setLocalTranslation(left - PADDING, top - text.getHeight() - PADDING, 2);
      plate.setLocalScale(text.getLineWidth() + 2 * PADDING, text.getHeight() + 2 * PADDING, 1);
      plate.setCullHint(links.isEmpty() ? Spatial.CullHint.Always : Spatial.CullHint.Never);
    }

    BitmapText write(int count) {
      List<String> lines = new ArrayList<>();
      links.forEach(link -> lines.add(describe(link)));
      Collections.sort(lines);
      lines.subList(Math.min(MOST_LINES, lines.size()), lines.size()).clear();
      if (count > MOST_LINES) {
        lines.add("and " + (count - MOST_LINES) + " more");
      }
      lines.add(0, title + ": " + count);
      // A backslash would start one of the font's colour tags.
      text.setText(count == 0 ? "" : String.join("\n", lines).replace('\\', '/'));
      return text;
    }
  }
}
