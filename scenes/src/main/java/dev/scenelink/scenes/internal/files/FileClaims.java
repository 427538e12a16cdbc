package dev.scenelink.scenes.internal.files;

import dev.scenelink.canonicalizer.OpenScene;
import dev.scenelink.canonicalizer.SafeFiles;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.scenes.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files of the loaded scenes, which neither a watcher nor another scene may write. */
public final class FileClaims {
  private record Claim(Path place, OpenScene mark) {}

  private final Map<Scene, Claim> claims = new HashMap<>();

  /** Claims the file of a scene, if it has one, in place of any that it had. */
  public void claim(Scene scene) {
    scene
        .file()
        .ifPresent(
            file -> close(claims.put(scene, new Claim(placeOf(file), OpenScene.mark(file)))));
  }

  public void release(Scene scene) {
    close(claims.remove(scene));
  }

  /** Refuses a save in which one scene would replace another. */
  public void checkFree(Map<Scene, Path> files) {
    files.forEach(this::checkFree);
    Set<Path> places = new HashSet<>();
    files.forEach(
        (scene, file) -> {
          if (!places.add(placeOf(file))) {
            throw new LinkException(
                "Nothing was saved, as two instances of %s have the file %s. Save only one of them."
                    .formatted(scene, file));
          }
        });
  }

  /** Instances of one scene share its file. Scenes with different ids must not. */
  private void checkFree(Scene scene, Path file) {
    Path place = placeOf(file);
    claims.forEach(
        (other, claim) -> {
          if (claim.place.equals(place) && !other.id().equals(scene.id())) {
            throw new LinkException(
                "The %s was not saved, as %s is the file of %s too. Call saveAs with another file."
                    .formatted(scene, file, other));
          }
        });
  }

  public static void write(Path file, byte[] bytes) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    // On some JDKs createDirectories refuses a symbolic link to a folder.
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    SafeFiles.write(file, bytes);
  }

  private static Path placeOf(Path file) {
    return file.toAbsolutePath().normalize();
  }

  private static void close(@Nullable Claim claim) {
    if (claim != null) {
      claim.mark.close();
    }
  }
}
