package dev.scenelink.levels.internal.ldtk;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.content.Cells;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Painting;
import dev.scenelink.levels.internal.content.Painting.Background;
import dev.scenelink.levels.internal.content.Painting.Sheet;
import dev.scenelink.levels.internal.content.Painting.Stamp;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import dev.scenelink.levels.internal.text.Limits;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelGrid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the IntGrids and tiles of one LDtk level from its file, when they are asked for. */
final class LdtkCells implements Cells {
  private static final String LAYERS =
      "worlds levels iid uid layerInstances __identifier __type __cWid __cHei __gridSize"
          + " __pxTotalOffsetX __pxTotalOffsetY ";
  private static final JsonReader GRIDS = new JsonReader(LAYERS + "intGridCsv", "");
  private static final JsonReader TILES =
      new JsonReader(
              LAYERS
                  + "pxWid pxHei bgRelPath bgPos __bgPos topLeftPx scale cropRect"
                  + " visible __opacity layerDefUid __tilesetDefUid __tilesetRelPath gridTiles"
                  + " autoLayerTiles px src f t a",
              "")
          .packing("gridTiles autoLayerTiles", LdtkCells::stamp);

  private final LdtkProject project;
  private final Info level;

  /** By the names that they were asked for, since a game may ask in every frame. */
  private final Map<String, LevelGrid> grids = new HashMap<>();

  LdtkCells(LdtkProject project, Info level) {
    this.project = project;
    this.level = level;
  }

  @Override
  public synchronized LevelGrid grid(String name) {
    return grids.computeIfAbsent(name, this::readGrid);
  }

  private LevelGrid readGrid(String name) {
    Json json = project.readAgain(level, GRIDS);
    List<Json> layers = json.objects("layerInstances");
    layers.removeIf(layer -> !layer.text("__type", "").equals("IntGrid"));
    Json layer = Names.find(name, layers, LdtkCells::nameOf);
    if (layer == null) {
      throw json.error(
          "There is no IntGrid layer \""
              + name
              + "\" in level \""
              + level.name()
              + (layers.isEmpty()
                  ? "\". Add one in LDtk."
                  : "\". Ask for one of these: " + Names.list(layers, LdtkCells::nameOf) + "."));
    }
    Sheet size = sheet(layer);
    List<Number> values = layer.numbers("intGridCsv");
    if (values.size() != size.columns * size.rows) {
      throw layer.damaged("\"intGridCsv\" should have " + size.columns * size.rows + " numbers");
    }
    return new IntGrid(size, values.stream().mapToInt(Number::intValue).toArray());
  }

  private static String nameOf(Json layer) {
    return layer.text("__identifier", "");
  }

  private Sheet sheet(Json layer) {
    Sheet sheet = new Sheet();
    sheet.name = nameOf(layer);
    sheet.line = layer.line();
    sheet.visible = !Boolean.FALSE.equals(layer.get("visible"));
    sheet.opacity = (float) layer.number("__opacity", 1);
    sheet.columns = (int) layer.number("__cWid", 0);
    sheet.rows = (int) layer.number("__cHei", 0);
    sheet.cellSize = (int) layer.number("__gridSize", 1);
    sheet.offsetX = (int) layer.number("__pxTotalOffsetX", 0);
    sheet.offsetY = (int) layer.number("__pxTotalOffsetY", 0);
    if (sheet.columns < 0 || sheet.rows < 0 || sheet.cellSize < 1) {
      throw layer.damaged("the size of the grid should be positive");
    }
    if ((long) Math.max(1, sheet.columns) * Math.max(1, sheet.rows) > Limits.CELLS) {
      throw layer.error(
          "The layer \""
              + sheet.name
              + "\" of level \""
              + level.name()
              + "\" has more than "
              + Limits.CELLS
              + " cells. Split the level.");
    }
    return sheet;
  }

  @Override
  public Painting painting() {
    Json json = project.readAgain(level, TILES);
    Painting painting = new Painting();
    painting.width = (int) json.number("pxWid", 0);
    painting.height = (int) json.number("pxHei", 0);
    String image = project.definitions.pathOf(json.text("bgRelPath", ""));
    if (!image.isEmpty() && json.get("__bgPos") != null) {
      painting.background = background(json, image);
    }
    List<Json> layers = json.objects("layerInstances");
    for (int i = layers.size() - 1; i >= 0; i--) {
      Json layer = layers.get(i);
      List<Stamp> stamps = new ArrayList<>(layer.packed("autoLayerTiles", Stamp.class));
      stamps.addAll(layer.packed("gridTiles", Stamp.class));
      Sheet sheet = sheet(layer);
      if (!stamps.isEmpty()) {
        addTiles(sheet, layer, stamps);
      }
      painting.sheets.add(sheet);
    }
    return painting;
  }

  private static Stamp stamp(Json tile) {
    Stamp stamp = new Stamp();
    double[] place = tile.vector("px", 0, 0);
    double[] inImage = tile.vector("src", 0, 0);
    int flips = (int) tile.number("f", 0);
    stamp.id = (int) tile.number("t", 0);
    stamp.x = (int) place[0];
    stamp.y = (int) place[1];
    stamp.imageX = (int) inImage[0];
    stamp.imageY = (int) inImage[1];
    stamp.flippedX = (flips & 1) != 0;
    stamp.flippedY = (flips & 2) != 0;
    stamp.opacity = (float) tile.number("a", 1);
    return stamp;
  }

  private void addTiles(Sheet sheet, Json layer, List<Stamp> stamps) {
    Definitions definitions = project.definitions;
    sheet.image = definitions.pathOf(layer.text("__tilesetRelPath", ""));
    if (sheet.image.isEmpty()) {
      throw layer.error(
          "The layer \""
              + sheet.name
              + "\" has tiles from no image file, as LDtk's own icons are. Give its tileset an image.");
    }
    Json tileset = definitions.get("tilesets", layer.get("__tilesetDefUid"));
    Json definition = definitions.get("layers", layer.get("layerDefUid"));
    sheet.tileSize = (int) tileset.number("tileGridSize", sheet.cellSize);
    // A tile of another size than its cell is aligned by the layer's pivot, and flipped in the
    // cell.
    int room = sheet.cellSize - sheet.tileSize;
    int left = (int) (room * definition.number("tilePivotX", 0));
    int top = (int) (room * definition.number("tilePivotY", 0));
    for (Stamp stamp : stamps) {
      sheet.stamps.add(
          stamp.movedBy(stamp.flippedX ? room - left : left, stamp.flippedY ? room - top : top));
    }
  }

  private static Background background(Json level, String image) {
    Json position = requireNonNull(level.object("__bgPos"));
    double[] crop = position.vector("cropRect", 0, 0, 0, 0);
    double[] corner = position.vector("topLeftPx", 0, 0);
    double[] scale = position.vector("scale", 1, 1);
    if (level.text("bgPos", "").equals("Repeat")) {
      double width = level.number("pxWid", 0);
      double height = level.number("pxHei", 0);
      return new Background(
          image,
          new LevelBounds(crop[0] - corner[0], crop[1] - corner[1], width, height),
          new LevelBounds(0, 0, width, height),
          true);
    }
    return new Background(
        image,
        new LevelBounds(crop[0], crop[1], crop[2], crop[3]),
        new LevelBounds(corner[0], corner[1], crop[2] * scale[0], crop[3] * scale[1]),
        false);
  }
}
