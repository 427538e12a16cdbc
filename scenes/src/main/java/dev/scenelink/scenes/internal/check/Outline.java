package dev.scenelink.scenes.internal.check;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.scenes.ObjectFactory;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.SceneFormatException;
import dev.scenelink.scenes.internal.format.SceneDecoder;
import dev.scenelink.scenes.internal.format.SceneEncoder;
import dev.scenelink.scenes.internal.values.ComponentCodecs;
import java.nio.file.Path;
import java.util.List;

/** What one file says about links, with no objects, so that a whole game's files fit in memory. */
public record Outline(
    Path file, String sceneId, int idLine, List<Target> targets, List<Link> links) {
  private static final ComponentCodecs NO_CLASSES = new ComponentCodecs(List.of());

  /** A line of a locator. {@code name} is that of the target's object. */
  public record Target(Path file, int line, String sceneId, String name, LinkId id) {}

  /** A line of a resolver. {@code holder} is the name of the holder's object. */
  public record Link(int line, String holder, SavedLink saved) {}

  /** Reads a file without the game's classes, so that all its components are unknown. */
  public static SceneDecoder.Result decode(Path file, byte[] bytes) throws SceneFormatException {
    return SceneDecoder.decode(bytes, file.toString(), NO_CLASSES, new ObjectFactory() {});
  }

  /** Writes a scene that {@link #decode} read, which can refer to nothing outside itself. */
  public static byte[] encode(Scene scene, String sceneId) {
    return SceneEncoder.encode(scene, sceneId, NO_CLASSES, (holder, field, value) -> {});
  }

  public static Outline of(Path file, SceneDecoder.Result read) {
    Scene scene = read.scene();
    return new Outline(
        file,
        scene.id(),
        read.idLine(),
        read.links().targets.stream()
            .map(
                each ->
                    new Target(
                        file, each.line(), scene.id(), nameOf(scene, each.object()), each.id()))
            .toList(),
        read.links().links.stream()
            .map(each -> new Link(each.line(), nameOf(scene, each.holder()), each.saved()))
            .toList());
  }

  private static String nameOf(Scene scene, Object part) {
    return requireNonNull(scene.ownerOf(part)).name();
  }
}
