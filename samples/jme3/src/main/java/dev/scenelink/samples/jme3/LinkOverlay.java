package dev.scenelink.samples.jme3;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AbstractAppState;
import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.light.PointLight;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Cylinder;
import com.jme3.scene.shape.Sphere;
import dev.scenelink.jme3.SceneLinkState;
import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.LinkProblem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Draws each link as an arc, and lists those that are made and those that are pending. */
final class LinkOverlay extends AbstractAppState implements LinkListener {
  private static final int LINKED = 0x5df2a5;
  private static final int PENDING = 0xffb547;
  private static final int BRIGHT = 0xf2f4f8;
  private static final int DIM = 0x8791a6;
  private static final int SEGMENTS = 32;
  private static final float LINE = 22;

  private final SceneLinkState scenes;
  private final Shapes shapes;
  private final Camera camera;
  private final BitmapFont font;
  private final Mesh tube = new Cylinder(2, 8, 0.07f, 1.02f);
  private final Node marks = new Node("Link overlay");
  private final Node texts = new Node("Link overlay");
  private final Map<String, LinkEvent> linked = new TreeMap<>();

  /** The scenes and the places of the targets, as they were last drawn. */
  private @Nullable List<Object> drawn;

  LinkOverlay(SimpleApplication app, SceneLinkState scenes, Shapes shapes) {
    this.scenes = scenes;
    this.shapes = shapes;
    this.camera = app.getCamera();
    this.font = app.getAssetManager().loadFont("Interface/Fonts/Default.fnt");
    app.getRootNode().attachChild(marks);
    app.getGuiNode().attachChild(texts);
    scenes.manager().addListener(this);
  }

  @Override
  public void linked(LinkEvent event) {
    linked.put(nameOf(event.scene(), event.field()), event);
  }

  @Override
  public void unlinked(LinkEvent event) {
    linked.remove(nameOf(event.scene(), event.field()));
  }

  @Override
  public void update(float tpf) {
    List<Object> state = new ArrayList<>(scenes.loaded());
    linked.values().forEach(event -> state.add(positionOf(event.target())));
    if (state.equals(drawn)) {
      return;
    }
    drawn = state;
    marks.detachAllChildren();
    texts.detachAllChildren();
    for (Room room : Room.values()) {
      drawRoom(room);
    }
    drawLinked();
    drawPending();
    write(
        "WASD or arrows: walk     E or space: pull a lever     Esc: quit     The gold is in the crypt.",
        24,
        36,
        DIM);
  }

  private void drawRoom(Room room) {
    boolean loaded = room.in(scenes).isPresent();
    if (!loaded) {
      float half = Room.SIZE / 2 - 0.3f;
      marks.attachChild(
          shapes.flat(new Box(half, 0.01f, half), room.middle().setY(-0.6f), 0x242c3e));
    }
    boolean northern = room.middle().z < 0;
    Vector3f at = camera.getScreenCoordinates(room.at(0, northern ? -10.6f : 7));
    BitmapText label =
        write(room.asset() + (loaded ? "" : " (not loaded)"), at.x, at.y, loaded ? BRIGHT : DIM);
    label.move(-Math.round(label.getLineWidth() / 2), 0, 0);
  }

  private void drawLinked() {
    List<String> lines = new ArrayList<>();
    linked.forEach(
        (name, event) -> {
          lines.add(name + " -> " + farRoomOf(event.scene()).id());
          drawArc(positionOf(event.holder()), positionOf(event.target()), LINKED, 1);
        });
    writeList("Linked", lines, 24, LINKED);
  }

  private void drawPending() {
    List<String> lines = new ArrayList<>();
    for (LinkProblem waiting : scenes.manager().unresolved()) {
      Room away = farRoomOf(waiting.scene());
      lines.add(nameOf(waiting.scene(), waiting.field()) + " -> " + away.id());
      drawArc(positionOf(waiting.holder()), away.middle(), PENDING, 2);
    }
    Collections.sort(lines);
    writeList("Pending", lines, camera.getWidth() - 220, PENDING);
  }

  /** Each room of this game links into one other. */
  private Room farRoomOf(String scene) {
    String id = scenes.manager().scenesNeededBy(scene).iterator().next();
    return Room.valueOf(id.toUpperCase(Locale.ROOT));
  }

  /** A stride of 2 makes it dashed. */
  private void drawArc(Vector3f from, Vector3f to, int rgb, int stride) {
    for (int i = 0; i < SEGMENTS; i += stride) {
      Vector3f start = onArc(from, to, i);
      Vector3f end = onArc(from, to, i + 1);
      Geometry segment = shapes.flat(tube, start.add(end).divide(2), rgb);
      segment.setLocalScale(1, 1, start.distance(end));
      segment.lookAt(end, Vector3f.UNIT_Y);
      marks.attachChild(segment);
    }
    marks.attachChild(shapes.flat(new Sphere(8, 12, 0.25f), to, rgb));
  }

  private static Vector3f onArc(Vector3f from, Vector3f to, int segment) {
    float t = segment / (float) SEGMENTS;
    return new Vector3f()
        .interpolateLocal(from, to, t)
        .addLocal(0, from.distance(to) * t * (1 - t), 0);
  }

  private static Vector3f positionOf(Object object) {
    if (object instanceof PointLight lamp) {
      return lamp.getPosition();
    }
    Vector3f foot = ((AbstractControl) object).getSpatial().getWorldTranslation();
    return foot.add(0, object instanceof DoorControl ? DoorControl.HEIGHT : 0.3f, 0);
  }

  private void writeList(String title, List<String> lines, float x, int rgb) {
    float y = camera.getHeight() - 20;
    write(title + ": " + lines.size(), x, y, rgb);
    for (String line : lines) {
      y -= LINE;
      write(line, x, y, BRIGHT);
    }
  }

  private BitmapText write(String words, float x, float y, int rgb) {
    BitmapText text = font.createLabel(words);
    text.setColor(Shapes.color(rgb));
    text.setLocalTranslation(Math.round(x), Math.round(y), 0);
    texts.attachChild(text);
    return text;
  }

  private static String nameOf(String scene, String field) {
    return scene + "/Lever." + field;
  }
}
