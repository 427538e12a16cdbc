import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Compares what SceneLink reads of each export in a folder with the table from scenes.py. */
final class Judge {
  private static int rows;
  private static int faults;

  public static void main(String[] arguments) throws IOException {
    LevelProject project = LevelProject.open(Path.of(arguments[0], "plain").toFile());
    LevelProject renamed = LevelProject.open(Path.of(arguments[0], "renamed").toFile());
    for (LevelInfo level : project.levels()) {
      LevelContent before = project.read(level);
      LevelContent after = renamed.read(level.id());
      judge(before);
      judge(after);
      for (LevelObject object : before.objects()) {
        String place = object.x() + " " + object.y() + " " + object.z();
        List<LevelObject> heirs =
            after.objects().stream().filter(it -> it.address().equals(object.address())).toList();
        expect(isOnlyAt(heirs, place), after.info(), "Saves lose " + object);
      }
    }
    System.out.printf("%d files, %d rows, %d faults%n", project.levels().size(), rows, faults);
    System.exit(rows > 0 && faults == 0 ? 0 : 1);
  }

  private static void judge(LevelContent level) throws IOException {
    LevelInfo info = level.info();
    List<LevelObject> left = new ArrayList<>(level.objects());
    for (String line : Files.readAllLines(Path.of(info.file() + ".tsv"))) {
      String[] row = line.split("\t");
      boolean holds =
          switch (row[0]) {
            case "object" -> left.remove(at(left, Pattern.quote(row[1]), row[2]));
            case "named" -> isOnlyAt(level.find(row[1]), row[2]);
            case "link" -> leadsTo(level, at(level.objects(), "(New )?Lever", row[1]), row[2]);
            case "bounds" ->
                isNear(row[1], info.x(), numbers(row[1])[1], info.y())
                    && isNear(
                        row[2],
                        info.x() + info.width(),
                        numbers(row[2])[1],
                        info.y() + info.height());
            default -> false;
          };
      expect(holds, info, "Blender has " + line);
    }
    expect(left.isEmpty(), info, "Blender does not show " + left);
  }

  private static void expect(boolean holds, LevelInfo level, String complaint) {
    rows++;
    if (!holds) {
      faults++;
      System.out.println(level.file() + ": " + complaint);
    }
  }

  /** Follows the address, as a game does. */
  private static boolean leadsTo(LevelContent level, LevelObject lever, String place) {
    if (lever == null || lever.references().size() != 1) {
      return false;
    }
    LevelReference link = lever.references().get(0);
    return isOnlyAt(
        level.objects().stream()
            .filter(
                it ->
                    it.address().equals(link.address())
                        || it.aliases().contains(link.address().id()))
            .toList(),
        place);
  }

  private static LevelObject at(List<LevelObject> objects, String name, String place) {
    return objects.stream()
        .filter(it -> it.name().matches(name) && isOnlyAt(List.of(it), place))
        .findFirst()
        .orElse(null);
  }

  private static boolean isOnlyAt(List<LevelObject> found, String place) {
    return found.size() == 1 && isNear(place, found.get(0).x(), found.get(0).y(), found.get(0).z());
  }

  private static boolean isNear(String place, double x, double y, double z) {
    double[] wanted = numbers(place);
    return Math.abs(wanted[0] - x) + Math.abs(wanted[1] - y) + Math.abs(wanted[2] - z) < 0.005;
  }

  private static double[] numbers(String place) {
    return Arrays.stream(place.split(" ")).mapToDouble(Double::parseDouble).toArray();
  }
}
