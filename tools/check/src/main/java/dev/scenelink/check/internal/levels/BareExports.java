package dev.scenelink.check.internal.levels;

import static dev.scenelink.scenes.internal.survey.Wording.quote;
import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.gltf.GltfLevel;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Survey;
import dev.scenelink.scenes.internal.survey.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Finds files that Blender exported without their custom properties, and so without their links.
 * Such a file looks like any model that has none, so it takes some other sign to report it.
 */
public final class BareExports {
  private BareExports() {}

  /** {@code othersFollow} says that scenes are still to be read, which may have links. */
  public static void report(Survey survey, boolean othersFollow) {
    Map<String, Outline> linkingTypes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    survey.scenes.forEach(
        scene -> scene.links.forEach(it -> linkingTypes.putIfAbsent(it.holder().type(), scene)));
    boolean noLinks = linkingTypes.isEmpty() && !othersFollow;
    linkingTypes.keySet().removeAll(List.of("", "level"));
    for (Outline scene : survey.scenes) {
      if (scene.format != Outline.Format.GLTF || !scene.checked || !scene.links.isEmpty()) {
        continue;
      }
      Optional<String> sign =
          scene.items.stream()
              .filter(item -> linkingTypes.containsKey(item.type()))
              .findFirst()
              .map(item -> signOf(item, requireNonNull(linkingTypes.get(item.type()))));
      if ((sign.isPresent() || noLinks) && lacksProperties(scene)) {
        String message =
            "Blender exported this file with no custom properties, and "
                + sign.orElse("no file here has a link")
                + ". If it should have links, tick Include > Custom Properties, and export it again.";
        survey.faults.add(new Fault(scene.file, 0, Cause.UNREAD, message));
        noLinks = false; // Once is enough for a folder of models.
      }
    }
  }

  private static String signOf(Outline.Item item, Outline other) {
    return "so " + item.describe() + " has no links, unlike its kind in " + quote(other.name);
  }

  private static boolean lacksProperties(Outline scene) {
    Info level = new Info(scene.id, scene.name, Wording.slashed(MapFolders.absolute(scene.file)));
    return GltfLevel.lacksProperties(new Source(MapFolders.ORIGINALS), level);
  }
}
