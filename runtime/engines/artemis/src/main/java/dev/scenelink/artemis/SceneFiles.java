package dev.scenelink.artemis;

import com.artemis.io.JsonArtemisSerializer;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonValue;
import dev.scenelink.artemis.internal.json.FileSlice;
import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.KnownFiles;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.SceneSource;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a world's files as scenes, and finds those that are not loaded. Any thread may call. */
final class SceneFiles {
  volatile Consumer<JsonArtemisSerializer> setup = serializer -> {};

  /** What the game has given to {@code keepProgress}. */
  volatile @Nullable Function<String, @Nullable FileHandle> given;

  final KnownFiles<FileHandle> known =
      new KnownFiles<FileHandle>() {
        @Override
        protected String nameOf(FileHandle file) {
          return file.name();
        }

        @Override
        protected FileHandle sibling(FileHandle file, String name) {
          return file.sibling(name);
        }
      };

  JsonArtemisSerializer newSerializer(EntityEngine engine) {
    JsonArtemisSerializer serializer = new JsonArtemisSerializer(engine.world).prettyPrint(true);
    serializer.register(Link.class, new LinksAsNull());
    setup.accept(serializer);
    return serializer;
  }

  ArtemisScene open(
      EntityEngine engine,
      ParsedScene parsed,
      List<FileSlice> slices,
      @Nullable SceneInstance instance) {
    LiveScene live = engine.links.newScene(parsed.id(), instance);
    ArtemisScene scene = new ArtemisScene(engine, live, parsed.file, false);
    scene.customMembers = parsed.content.customMembers();
    scene.baseline = parsed.newBaseline();
    scene.source = parsed.file;
    live.addNotes(parsed.content.notes());
    live.setSource(new FileSource(engine, parsed, slices, () -> newSerializer(engine), scene));
    if (given != null) {
      live.keepProgress();
    }
    known.add(parsed.id(), parsed.file);
    return scene;
  }

  @Nullable SceneSource read(EntityEngine engine, String id) throws IOException {
    for (FileHandle file : candidatesFor(id)) {
      ParsedScene parsed = file.exists() ? ParsedScene.read(file) : null;
      if (parsed != null && parsed.id().equals(id)) {
        return new FileSource(engine, parsed, parsed.slices(1), () -> newSerializer(engine), null);
      }
    }
    return null;
  }

  private Set<FileHandle> candidatesFor(String id) {
    Function<String, @Nullable FileHandle> files = given;
    if (files == null) {
      return known.candidatesFor(id);
    }
    FileHandle file = files.apply(id);
    return file == null ? Collections.emptySet() : Collections.singleton(file);
  }

  /** A link is in the file's records, so its field is written as an empty plain one. */
  @SuppressWarnings("rawtypes") // As libGDX declares them.
  private static final class LinksAsNull implements Json.Serializer<Link> {
    @Override
    public void write(Json json, Link link, Class knownType) {
      json.writeValue(null);
    }

    @Override
    public Link<?> read(Json json, JsonValue value, Class type) {
      return new Link<>();
    }
  }
}
