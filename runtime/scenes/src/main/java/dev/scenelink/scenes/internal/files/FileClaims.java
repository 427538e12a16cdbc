package dev.scenelink.scenes.internal.files;

import dev.scenelink.canonicalizer.OpenScene;
import dev.scenelink.io.FileIdentity;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.scenes.Scene;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The files of the loaded scenes, which neither a watcher nor another scene may write. */
public final class FileClaims {
  private record Claim(FileIdentity file, OpenScene mark) {}

  private final Map<Scene, Claim> claims = new HashMap<>();
  private final Map<FileIdentity, Set<Scene>> byFile = new HashMap<>();

  /** Claims the file of a scene, if it has one, in place of any that it had. */
  public void claim(Scene scene) {
    scene
        .file()
        .ifPresent(
            file -> {
              Claim claim = new Claim(FileIdentity.of(file), OpenScene.mark(file));
              release(scene);
              claims.put(scene, claim);
              byFile.computeIfAbsent(claim.file, key -> new LinkedHashSet<>(2)).add(scene);
            });
  }

  public void release(Scene scene) {
    Claim claim = claims.remove(scene);
    if (claim != null) {
      claim.mark.close();
      byFile.computeIfPresent(
          claim.file, (file, scenes) -> scenes.remove(scene) && scenes.isEmpty() ? null : scenes);
    }
  }

  /**
   * Refuses a save in which one scene would replace another. Instances of one scene share its file,
   * and scenes with different ids must not.
   */
  public void checkFree(Map<Scene, Path> files) {
    Set<FileIdentity> written = new HashSet<>();
    files.forEach(
        (scene, file) -> {
          FileIdentity identity = FileIdentity.of(file);
          for (Scene other : byFile.getOrDefault(identity, Set.of())) {
            if (!other.id().equals(scene.id())) {
              throw new LinkException(
                  "The %s was not saved, as %s is the file of %s too. Call saveAs with another file."
                      .formatted(scene, file, other));
            }
          }
          if (!written.add(identity)) {
            throw new LinkException(
                "Nothing was saved, as two instances of %s have the file %s. Save only one of them."
                    .formatted(scene, file));
          }
        });
  }
}
