package dev.scenelink.samples.jme3;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AbstractAppState;
import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import dev.scenelink.jme3.SceneLinkState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names each room's file, and marks the places of the rooms that are not loaded. */
final class MapLabels extends AbstractAppState {
  private static final int BRIGHT = 0xf2f4f8;
  private static final int DIM = 0x8791a6;

  private final SceneLinkState scenes;
  private final Shapes shapes;
  private final Camera camera;
  private final BitmapFont font;
  private final Node marks = new Node("Absent rooms");
  private final Node texts = new Node("Labels");
  private @Nullable List<Node> drawn;

  MapLabels(SimpleApplication app, SceneLinkState scenes, Shapes shapes) {
    this.scenes = scenes;
    this.shapes = shapes;
    this.camera = app.getCamera();
    this.font = app.getAssetManager().loadFont("Interface/Fonts/Default.fnt");
    app.getRootNode().attachChild(marks);
    app.getGuiNode().attachChild(texts);
  }

  @Override
  public void update(float tpf) {
    if (scenes.loaded().equals(drawn)) {
      return;
    }
    drawn = scenes.loaded();
    marks.detachAllChildren();
    texts.detachAllChildren();
    for (Room room : Room.values()) {
      drawRoom(room);
    }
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

  private BitmapText write(String words, float x, float y, int rgb) {
    BitmapText text = font.createLabel(words);
    text.setColor(Shapes.color(rgb));
    text.setLocalTranslation(Math.round(x), Math.round(y), 0);
    texts.attachChild(text);
    return text;
  }
}
