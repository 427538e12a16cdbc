package dev.scenelink.artemis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.artemis.Component;
import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.io.FileIdentity;
import dev.scenelink.io.StagedFiles;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.SceneOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One call to save scenes to their files. */
final class JsonSaver implements SceneOutput {
  private final EntityEngine engine;
  private final SceneFiles files;
  private final List<ArtemisScene> scenes;
  private final StagedFiles staged;

  private JsonSaver(
      EntityEngine engine, SceneFiles files, List<ArtemisScene> scenes, StagedFiles staged) {
    this.engine = engine;
    this.files = files;
    this.scenes = scenes;
    this.staged = staged;
  }

  static List<LiveScene> save(EntityEngine engine, SceneFiles files, List<ArtemisScene> scenes)
      throws IOException {
    List<LiveScene> lives = new ArrayList<>();
    scenes.forEach(scene -> lives.add(scene.live));
    try (StagedFiles staged = new StagedFiles()) {
      return engine.links.save(lives, new JsonSaver(engine, files, scenes, staged));
    }
  }

  /** Only files of the same name are asked for their identity, since that is slow. */
  @Override
  public @Nullable Object fileOf(LiveScene live) throws IOException {
    ArtemisScene scene = ArtemisScene.of(live);
    FileHandle file = scene.file();
    if (scenes.contains(scene)) {
      return FileIdentity.of(pathOf(scene));
    }
    boolean mayClash =
        scenes.stream().anyMatch(saved -> saved.file().name().equalsIgnoreCase(file.name()));
    return mayClash && file.type() != FileType.Classpath
        ? FileIdentity.of(file.file().toPath())
        : null;
  }

  @Override
  public boolean stores(Object object) {
    return EntityEngine.isSaved(object);
  }

  @Override
  public boolean replacesFiles() {
    return scenes.stream().noneMatch(scene -> scene.isLevel);
  }

  @Override
  public void write(LiveScene live, SaveGuard guard) throws IOException {
    ArtemisScene scene = ArtemisScene.of(live);
    if (scene.source != null && scene.source.type() != FileType.Classpath) {
      scene.baseline.setFile(scene.source.file().toPath());
    }
    scene.source = null;
    String text = SceneSaveFormat.toJson(scene, files.newSerializer(engine), guard);
    staged.add(pathOf(scene), text.getBytes(UTF_8), scene.baseline);
  }

  @Override
  public void commit() throws IOException {
    staged.commit(engine.links::warn);
    for (ArtemisScene scene : replacesFiles() ? scenes : Collections.<ArtemisScene>emptyList()) {
      files.known.add(scene.id(), scene.file());
      for (Member member : scene.live.members()) {
        int entity = EntityEngine.idOf(member);
        FileOrigin origin =
            new FileOrigin(scene.id(), scene.numberOf(entity), engine.keyOf(entity));
        member.setOrigin(origin);
        for (Object part : member.parts()) {
          boolean hasOrigin =
              part instanceof Component && stores(part) && engine.links.matters(part.getClass());
          Objects.requireNonNull(engine.links.memberOf(part))
              .setOrigin(hasOrigin ? origin.of(part.getClass()) : null);
        }
      }
    }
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
