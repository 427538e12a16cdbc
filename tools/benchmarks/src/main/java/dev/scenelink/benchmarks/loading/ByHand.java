package dev.scenelink.benchmarks.loading;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code TmxMapLoader}, a loop that spawns, and a map of ids. No picture is read. */
final class ByHand extends TmxMapLoader {
  /** A tileset is cut into as many tiles as a picture of this size has. */
  private static final int PICTURE_SIZE = 256;

  /** The project files of the maps that have one, which a game would know. */
  static final Map<File, String> PROJECTS = new HashMap<>();

  private ByHand() {
    super(FileHandle::new);
  }

  static TiledMap tiles(File file) {
    return new ByHand().read(new FileHandle(file));
  }

  static List<Thing> play(File file) {
    TiledMap map = tiles(file);
    List<Thing> things = new ArrayList<>();
    Map<Integer, Thing> byId = new HashMap<>();
    List<MapProperties> drawn = new ArrayList<>();
    for (MapLayer layer : map.getLayers()) {
      for (MapObject object : layer.getObjects()) {
        MapProperties values = object.getProperties();
        Thing thing = new Thing(values.get("x", Float.class), values.get("y", Float.class));
        things.add(thing);
        drawn.add(values);
        byId.put(values.get("id", Integer.class), thing);
      }
    }
    for (int i = 0; i < things.size(); i++) {
      if (drawn.get(i).get("path") instanceof MapObject target) {
        things.get(i).path = byId.get(target.getProperties().get("id", Integer.class));
      }
    }
    map.dispose();
    return things;
  }

  private TiledMap read(FileHandle file) {

    Parameters parameters = new Parameters();
    parameters.projectFilePath = PROJECTS.get(file.file());
    root = xml.parse(file);

    return loadTiledMap(file, parameters, name -> new TextureRegion(new Picture()));
  }

  /** A texture with no pixels, which would need a window. */
  private static final class Picture extends Texture {
    @Override
    public int getWidth() {
      return PICTURE_SIZE;
    }

    @Override
    public int getHeight() {
      return PICTURE_SIZE;
    }
  }
}
