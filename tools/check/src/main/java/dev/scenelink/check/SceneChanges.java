package dev.scenelink.check;

import dev.scenelink.canonicalizer.AssetNames;
import dev.scenelink.canonicalizer.Change;
import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.SceneDiff;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import dev.scenelink.check.internal.Formats;
import dev.scenelink.check.internal.OutlineChanges;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Says what differs between two versions of a file, in any format that {@link Check} reads. */
public final class SceneChanges {
  private static final Pattern OTHER_FORMAT =
      Pattern.compile("(?i).*\\.(j3o|json|ldtk|tmx|tmj|world|gltf|glb)");

  private SceneChanges() {}

  /**
   * Returns the changes from one file to another. For {@code .scene} files and Unity's they are
   * those of {@link SceneDiff}. For the others they are the objects that came, went, moved or were
   * renamed, and the links.
   *
   * @throws IOException if a file cannot be read, or is malformed
   */
  public static List<Change> between(Path old, Path now) throws IOException {
    if (OTHER_FORMAT.matcher(old.toString()).matches()
        || OTHER_FORMAT.matcher(now.toString()).matches()) {
      return OutlineChanges.between(Formats.read(old), Formats.read(now));
    }
    try {
      return SceneDiff.between(SizeLimit.read(old), SizeLimit.read(now), AssetNames.around(now));
    } catch (MalformedSceneException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
