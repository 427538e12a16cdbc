package dev.scenelink.artemis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.artemis.io.JsonArtemisSerializer;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.io.FileIdentity;
import dev.scenelink.io.StagedFiles;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** One call to save scenes to their files. */
final class JsonSaver {
  private final Membership membership;
  private final Supplier<JsonArtemisSerializer> serializers;

  JsonSaver(Membership membership, Supplier<JsonArtemisSerializer> serializers) {
    this.membership = membership;
    this.serializers = serializers;
  }

  List<ArtemisScene> save(ArtemisScene... scenes) throws IOException {
    try (StagedFiles staged = new StagedFiles()) {
      Map<ArtemisScene, FileIdentity> files = new LinkedHashMap<>();
      for (ArtemisScene scene : scenes) {
        files.put(scene, FileIdentity.of(pathOf(scene)));
      }
      files.forEach(this::checkFree);
      membership.watches.syncPooled();
      for (ArtemisScene scene : scenes) {
        IntBag entities = scene.entities();
        for (int i = 0; i < entities.size(); i++) {
          membership.watches.sync(entities.get(i));
        }
      }
      return membership.links.save(
          files,
          new SceneWriter<ArtemisScene>() {
            @Override
            public void write(ArtemisScene scene, SaveGuard guard) throws IOException {
              stage(scene, guard, staged);
            }

            @Override
            public void commit() throws IOException {
              staged.commit(membership.manager::warn);
            }
          });
    }
  }

  /** Only files of the same name are asked for their identity, since that is slow. */
  private void checkFree(ArtemisScene scene, FileIdentity file) {
    String name = scene.file().name();
    for (ArtemisScene other : membership.loaded) {
      if (other.file().name().equalsIgnoreCase(name)
          && !other.id().equals(scene.id())
          && other.file().type() != FileType.Classpath
          && FileIdentity.of(other.file().file().toPath()).equals(file)) {
        throw new LinkException(
            String.format(
                "Nothing was saved. The scenes \"%s\" and \"%s\" both go to %s. Give each a file of its own.",
                other.id(), scene.id(), file));
      }
    }
  }

  private void stage(ArtemisScene scene, SaveGuard guard, StagedFiles staged) throws IOException {
    if (scene.source != null && scene.source.type() != FileType.Classpath) {
      scene.baseline.setFile(scene.source.file().toPath());
    }
    scene.source = null;
    String text = SceneSaveFormat.toJson(scene, serializers.get(), guard);
    staged.add(pathOf(scene), text.getBytes(UTF_8), scene.baseline);
  }

  private static Path pathOf(ArtemisScene scene) throws IOException {
    FileHandle file = scene.file();
    if (scene.isReadOnly) {
      throw new IOException(
          file + " is a level, which only its editor writes. Save the progress, or call setFile.");
    }
    if (file.type() == FileType.Internal || file.type() == FileType.Classpath) {
      throw new IOException(
          file + " is one of the game's own files. Call setFile with a local or absolute one.");
    }
    return file.file().toPath();
  }
}
