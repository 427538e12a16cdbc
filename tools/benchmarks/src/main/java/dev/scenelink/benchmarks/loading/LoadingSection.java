package dev.scenelink.benchmarks.loading;

import static dev.scenelink.benchmarks.Figures.text;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Section;
import dev.scenelink.benchmarks.Turns;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What a player waits for. {@code -Dmaps=FOLDER} names real maps. */
public final class LoadingSection implements Section {
  private static final int COLD_RUNS = 11;

  @Override
  public void measure(Figures figures, Path scratch) throws IOException, InterruptedException {
    Path folder = Files.createDirectories(scratch.resolve("game/assets/levels/maps"));
    File small = write(folder, 200);
    compare(figures, "A map of 200 linked objects", List.of(small), 3_000);
    compare(figures, "A map of 20,000", List.of(write(folder, 20_000)), 60);
    String maps = System.getProperty("maps", "");
    if (!maps.isEmpty()) {
      real(figures, Path.of(maps));
    }
    cold(figures, small);
  }

  private static void compare(Figures figures, String what, List<File> files, int turns) {
    files.forEach(LoadingSection::requireAlike);
    double[] nanos =
        Turns.medians(
            turns,
            () -> files.forEach(file -> WithLevels.play(file, things -> {})),
            () -> files.forEach(ByHand::play));
    figures.atLeast(
        what + ", opened, loaded and unloaded: speed over that by hand",
        nanos[1] / nanos[0],
        1.5,
        text("%.3f and %.3f ms", nanos[0] / 1e6, nanos[1] / 1e6));
  }

  private static void real(Figures figures, Path folder) throws IOException {
    List<File> files = new ArrayList<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(it -> it.toString().endsWith(".tmx")).sorted().toList()) {
        files.add(file.toFile());
        for (File beside : file.toFile().getParentFile().listFiles()) {
          if (beside.getName().endsWith(".tiled-project")) {
            ByHand.PROJECTS.put(file.toFile(), beside.getPath());
          }
        }
      }
    }
    compare(figures, files.size() + " real maps with their tiles", files, 300);
    double[] nanos =
        Turns.medians(
            300,
            () -> files.forEach(file -> WithLevels.play(file, things -> ByHand.tiles(file))),
            () -> files.forEach(ByHand::play));
    figures.report(
        "The same, if TmxMapLoader then reads them again to draw the tiles",
        nanos[1] / nanos[0],
        text("%.3f and %.3f ms", nanos[0] / 1e6, nanos[1] / 1e6));
  }

  private static void cold(Figures figures, File file) throws IOException, InterruptedException {
    double[] ours = new double[COLD_RUNS];
    double[] theirs = new double[COLD_RUNS];
    for (int run = 0; run < COLD_RUNS; run++) {
      ours[run] = FirstLoad.nanos("levels", file);
      theirs[run] = FirstLoad.nanos("hand", file);
    }
    Arrays.sort(ours);
    Arrays.sort(theirs);
    figures.report(
        "The map of 200 in a cold JVM: speed over that by hand",
        theirs[COLD_RUNS / 2] / ours[COLD_RUNS / 2],
        text("%.0f and %.0f ms", ours[COLD_RUNS / 2] / 1e6, theirs[COLD_RUNS / 2] / 1e6));
  }

  /** Both roads must make the same objects, with the same links. */
  private static void requireAlike(File file) {
    List<String> expected = links(ByHand.play(file));
    WithLevels.play(
        file,
        things -> {
          if (!links(things).equals(expected)) {
            throw new IllegalStateException("The two roads differ on " + file + ".");
          }
        });
  }

  private static List<String> links(List<Thing> things) {
    return things.stream().map(it -> it.x + (it.path == null ? "" : ">" + it.path.x)).toList();
  }

  /** As Tiled writes it. Each object links to another, and every fourth has a name. */
  private static File write(Path folder, int objects) throws IOException {
    StringBuilder xml =
        new StringBuilder(
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <map version="1.10" tiledversion="1.11.0" orientation="orthogonal" \
            renderorder="right-down" width="100" height="100" tilewidth="16" tileheight="16" \
            infinite="0" nextlayerid="2">
             <objectgroup id="1" name="Things">
            """);
    for (int id = 1; id <= objects; id++) {
      xml.append(
          """
            <object id="%d"%s type="Thing" x="%d" y="%d.5" width="16" height="16">
             <properties>
              <property name="path" type="object" value="%d"/>
             </properties>
            </object>
          """
              .formatted(
                  id,
                  id % 4 == 0 ? " name=\"Thing " + id + "\"" : "",
                  id % 100 * 16,
                  id / 100 * 8,
                  id * 7919L % objects + 1));
    }
    xml.append(" </objectgroup>\n</map>\n");
    return Files.writeString(folder.resolve(objects + ".tmx"), xml).toFile();
  }
}
