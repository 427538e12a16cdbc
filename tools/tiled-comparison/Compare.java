import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelLayer;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelProperties;
import dev.scenelink.levels.model.LevelTile;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.imageio.ImageIO;

/** Compares our reading of a folder's maps with what describe.js had Tiled say of them. */
final class Compare {
  private static int facts;
  private static int drawings;
  private static int differences;

  private final LevelInfo level;
  private final Map<String, String> ours = new TreeMap<>();

  private Compare(LevelInfo level) {
    this.level = level;
  }

  public static void main(String[] arguments) throws IOException {
    LevelProject project = LevelProject.open(new File(arguments[0]));
    for (LevelInfo level : project.levels()) {
      Compare map = new Compare(level);
      try {
        map.run(project);
      } catch (LevelException refusal) {
        map.differs(refusal.getMessage());
      }
    }
    System.out.printf(
        "%d maps, %d facts, %d drawings: %d differences%n",
        project.levels().size(), facts, drawings, differences);
    System.exit(differences == 0 && facts > 0 ? 0 : 1);
  }

  private void run(LevelProject project) throws IOException {
    Path said = Path.of(level.file() + ".facts");
    if (!Files.exists(said)) {
      differs("Tiled did not read it");
      return;
    }
    say("map width", level.width()); // First, so that it comes from the start of the file alone.
    say("map height", level.height());
    LevelContent content = project.read(level);
    say("map type", content.root().type());
    sayAll("map has ", content.root());
    for (int i = 0; i < content.layers().size(); i++) {
      sayLayer("layer " + (i + 1), content.layers().get(i));
    }
    for (int i = 0; i < content.objects().size(); i++) {
      sayObject("object " + (i + 1), content.objects().get(i));
      compareDrawing(new File(level.file() + "." + (i + 1) + ".png"), content.objects().get(i));
    }
    Map<String, String> tileds = new TreeMap<>();
    for (String line : Files.readAllLines(said)) {
      tileds.put(line.substring(0, line.indexOf('\t')), line.substring(line.indexOf('\t') + 1));
    }
    Set<String> keys = new TreeSet<>(ours.keySet());
    keys.addAll(tileds.keySet());
    for (String key : keys) {
      facts++;
      if (!agree(ours.get(key), tileds.get(key))) {
        differs(key + " is " + ours.get(key) + ", and in Tiled " + tileds.get(key));
      }
    }
  }

  private static boolean agree(String our, String tileds) {
    if (our == null || tileds == null || our.equals(tileds)) {
      return our != null && tileds != null;
    }
    try {
      double number = Double.parseDouble(tileds);
      return Math.abs(Double.parseDouble(our) - number) <= 1e-6 * Math.max(1, Math.abs(number));
    } catch (NumberFormatException notNumbers) {
      return false;
    }
  }

  private void sayLayer(String key, LevelLayer layer) {
    say(key + " name", layer.name());
    say(key + " type", layer.type());
    say(key + " visible", layer.visible());
    say(key + " opacity", layer.opacity());
    sayAll(key + " has ", layer);
  }

  private void sayObject(String key, LevelObject object) {
    say(key + " type", object.type());
    say(key + " name", object.name());
    say(key + " layer", object.inLayer().name());
    say(key + " x", object.x());
    say(key + " y", object.y());
    say(key + " width", object.width());
    say(key + " height", object.height());
    say(key + " rotation", object.rotation());
    say(key + " visible", object.visible());
    say(key + " shape", object.shape());
    say(key + " text", object.text());
    float[] points = object.points();
    for (int i = 0; i < points.length; i++) {
      say(key + " corner " + i / 2 + (i % 2 == 0 ? ".x" : ".y"), points[i]);
    }
    LevelTile tile = object.tile();
    if (tile != null) {
      LevelBounds part = tile.region();
      say(
          key + " tile",
          "%s,%s,%s,%s".formatted(tile.tileset(), tile.id(), tile.flippedX(), tile.flippedY()));
      say(
          key + " region",
          "%.0f,%.0f,%.0f,%.0f".formatted(part.x(), part.y(), part.width(), part.height()));
    }
    sayAll(key + " has ", object);
  }

  private void sayAll(String prefix, LevelProperties properties) {
    for (String name : properties.names()) {
      if (properties.get(name) instanceof LevelProperties members) {
        sayAll(prefix + name + ".", members);
      } else {
        say(prefix + name, properties.get(name));
      }
    }
  }

  private void say(String key, Object value) {
    ours.put(key, value.toString().replace("\r", "\\r").replace("\n", "\\n"));
  }

  /** The bounds are right if they are the box around what Tiled paints for the object. */
  private void compareDrawing(File picture, LevelObject object) throws IOException {
    if (!picture.exists()) {
      return;
    }
    drawings++;
    Rectangle ink = inkIn(ImageIO.read(picture));
    LevelBounds box = object.bounds();
    double left = ink.getMinX() - box.x();
    double top = ink.getMinY() - box.y();
    double right = box.x() + box.width() - ink.getMaxX();
    double bottom = box.y() + box.height() - ink.getMaxY();
    double most = Math.max(Math.max(left, top), Math.max(right, bottom));
    double least = Math.min(Math.min(left, top), Math.min(right, bottom));
    boolean fits =
        switch (object.shape()) {
          case TILE -> least >= -1 && most <= 1;
          case POINT -> Math.abs(left - right) <= 2 && Math.abs(bottom) <= 3; // A pin stands on it.
          case TEXT -> least >= -2 && left <= 3 && top <= 6; // The words need not fill the box.
          default -> least >= -5 && most <= 1; // An outline has a shadow, and a dot at its start.
        };
    if (!fits) {
      differs(object + " has the bounds " + box + ", and Tiled paints " + ink);
    }
  }

  private static Rectangle inkIn(BufferedImage picture) {
    Rectangle ink = new Rectangle(0, 0, -1, -1);
    int width = picture.getWidth();
    int[] pixels = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
    for (int i = 0; i < pixels.length; i++) {
      if (pixels[i] >>> 24 != 0) {
        ink.add(new Rectangle(i % width, i / width, 1, 1));
      }
    }
    return ink;
  }

  private void differs(String how) {
    differences++;
    System.out.println(level.id() + ": " + how);
  }
}
