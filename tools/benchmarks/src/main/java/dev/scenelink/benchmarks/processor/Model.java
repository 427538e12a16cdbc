package dev.scenelink.benchmarks.processor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes the sources of a game: small behaviours in 20 packages, with three references each. */
final class Model {
  private static final int PACKAGES = 20;

  private static final String BEHAVIOUR =
      """
      package game.area%1$d;

      import java.util.ArrayList;
      import java.util.List;

      public class Device%2$d {
        %4$s public %3$s next;
        %4$s List<%3$s> neighbours = new ArrayList<>();
        %4$s private %3$s owner;
        public float charge;
        private final List<String> log = new ArrayList<>();

        public %3$s getOwner() {
          return owner;
        }

        public void setOwner(%3$s owner) {
          this.owner = owner;
        }

        public void update(float seconds) {
          charge = Math.min(1, charge + seconds / 4);
          if (next != null && charge > next.charge) {
            next.charge += (charge - next.charge) / 2;
            log.add("Passed on " + charge);
          }
          neighbours.removeIf(neighbour -> neighbour.charge < 0);
        }

        public String describe() {
          StringBuilder text = new StringBuilder("Device %2$d");
          for (String line : log) {
            text.append(", ").append(line);
          }
          return text.toString();
        }
      }
      """;

  private Model() {}

  /** Writes the classes, with links in every {@code nth} one. */
  static List<Path> write(Path folder, int classes, int nth) throws IOException {
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < classes; i++) {
      int next = (i + 1) % classes;
      String target = "game.area" + next % PACKAGES + ".Device" + next;
      String annotation = i % nth == 0 ? "@dev.scenelink.annotations.CrossSceneReference" : "";
      Path area = Files.createDirectories(folder.resolve("game/area" + i % PACKAGES));
      files.add(
          Files.writeString(
              area.resolve("Device" + i + ".java"),
              BEHAVIOUR.formatted(i % PACKAGES, i, target, annotation)));
    }
    return files;
  }
}
