package dev.scenelink.platforms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.levels.internal.platform.Platform;
import dev.scenelink.samples.gdx.BlindTour;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Runs one of the games. */
public final class Main {
  private Main() {}

  /**
   * Takes the game, its folder and its own arguments. After {@code --} come the names and bytes of
   * files to put there first, since TeaVM's file system starts empty.
   */
  public static void main(String[] args) {
    FileHandle folder = new DiskFile(new File(args[1]));
    int end = Arrays.asList(args).indexOf("--");
    for (int i = end + 1; i < args.length; i += 2) {
      folder.child(args[i]).writeBytes(args[i + 1].getBytes(ISO_8859_1), false);
    }
    List<String> own = Arrays.asList(args).subList(2, end);
    switch (args[0]) {
      case "keep" -> BlindTour.play(folder, Main::endFrame);
      case "ashley" -> new AshleyGame(folder).play();
      case "listing" -> own.forEach(project -> Listing.print(folder, project));
      default -> throw new IllegalArgumentException("There is no game " + args[0]);
    }
  }

  /** Frames take no time here, so a JVM's must wait for the thread that reads levels. */
  static void endFrame() {
    if (!Platform.isTeaVm()) {
      CompletableFuture.runAsync(() -> {}, Platform.reader(Runnable::run)).join();
    }
  }

  /** libGDX's own {@code exists} does not compile without a backend's handles. */
  private static final class DiskFile extends FileHandle {
    DiskFile(File file) {
      super(file);
    }

    @Override
    public FileHandle child(String name) {
      return new DiskFile(new File(file, name));
    }

    @Override
    public boolean exists() {
      return file.exists();
    }
  }
}
