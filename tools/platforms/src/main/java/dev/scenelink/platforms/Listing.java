package dev.scenelink.platforms;

import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.gdx.GdxLevelFiles;
import dev.scenelink.gdx.LevelUnits;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelGrid;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelLayer;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelProperties;
import dev.scenelink.levels.model.LevelReference;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints all that is read from a project, and what is refused. */
final class Listing {
  private static final LevelUnits UNITS = new LevelUnits(1 / 16f);

  private Listing() {}

  static void print(FileHandle folder, String path) {
    try {
      LevelProject project = LevelProject.open(new GdxLevelFiles(folder::child), path);
      project.warnings().forEach(warning -> line("warning", warning.getMessage()));
      for (LevelInfo level : project.levels()) {
        line("level", level.id(), level.name(), level.x(), level.y(), level.neighbours());
        print(project.read(level));
      }
    } catch (LevelException refusal) {
      line("refused", refusal.getMessage());
    }
  }

  private static void print(LevelContent level) {
    level.warnings().forEach(warning -> line("warning", warning.getMessage()));
    print(level.root());
    for (LevelLayer layer : level.layers()) {
      line("layer", layer.name(), layer.type(), layer.opacity(), layer);
      if (layer.type().equals("IntGrid")) {
        LevelGrid grid = level.grid(layer.name());
        int hash = 0;
        for (int cell = 0; cell < grid.columns() * grid.rows(); cell++) {
          hash = 31 * hash + grid.get(cell % grid.columns(), cell / grid.columns());
        }
        line("grid", grid.columns(), hash);
      }
    }
    level.objects().forEach(Listing::print);
  }

  private static void print(LevelObject object) {
    LevelBounds box = object.bounds();
    line("object", object.type(), object.name(), object.id(), object.line(), object.address());
    line("  at", object.x(), object.y(), object.z(), object.rotation(), object.shape());
    line("  in", box.x(), box.y(), box.width(), box.height(), UNITS.position(object).y);
    line("  with", object.aliases(), object.tags(), object.color(), object.text(), object);
    for (LevelReference link : object.references()) {
      line("  link", link.name(), link.problem() != null ? link.problem() : link.address());
    }
  }

  static void line(@Nullable Object... values) {
    System.out.println(text(Arrays.asList(values)));
  }

  /** TeaVM computes floats as doubles, so numbers are rounded. */
  private static String text(@Nullable Object value) {
    StringBuilder text = new StringBuilder();
    if (value instanceof Float || value instanceof Double) {
      double parts = ((Number) value).floatValue() * 64.0;
      return Math.abs(parts) < 1e12 ? Math.round(parts) + "/64" : "huge";
    } else if (value instanceof List<?> list) {
      list.forEach(item -> text.append(text(item)).append(' '));
      return "[" + text.toString().trim() + "]";
    } else if (value instanceof LevelProperties group) {
      group.names().forEach(name -> text.append(name + "=" + text(group.get(name)) + ";"));
      return text.toString();
    }
    return String.valueOf(value);
  }
}
