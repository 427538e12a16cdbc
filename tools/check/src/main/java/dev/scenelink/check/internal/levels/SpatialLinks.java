package dev.scenelink.check.internal.levels;

import static dev.scenelink.check.internal.levels.MapFolders.absolute;
import static dev.scenelink.scenes.internal.survey.Wording.quote;

import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows a level's link such as {@code crypt.j3o#Door}. It names the scene by its asset name, and
 * the spatial by the ID that follows from the two names.
 */
final class SpatialLinks {
  /** As far as a link leads and, if that is not to a target, why not. */
  record Result(@Nullable Outline scene, Outline.@Nullable Item target, String problem) {}

  private final Map<String, List<Outline>> byFileName = new HashMap<>();
  private final Map<Outline, Map<LinkId, Outline.Item>> targets = new HashMap<>();

  SpatialLinks(List<Outline> scenes) {
    for (Outline scene : scenes) {
      if (scene.format == Outline.Format.J3O) {
        byFileName
            .computeIfAbsent(FilePaths.name(Wording.slashed(scene.file)), name -> new ArrayList<>())
            .add(scene);
      }
    }
  }

  /** The {@code path} is absolute. Assets have several roots, so the file may be under another. */
  Result follow(String path, String name) {
    List<Outline> namesakes = byFileName.getOrDefault(FilePaths.name(path), List.of());
    Outline scene =
        namesakes.stream()
            .filter(each -> path.endsWith("/" + each.id) || isAt(each, path))
            .max(
                Comparator.<Outline, Boolean>comparing(each -> isAt(each, path))
                    .thenComparingInt(each -> each.id.length()))
            .orElse(null);
    if (scene == null) {
      return new Result(
          null,
          null,
          "None of the files is the scene %s. Correct the path, or save that scene with SceneLink and check it too."
              .formatted(FilePaths.name(path)));
    } else if (!path.endsWith("/" + scene.id)) {
      return new Result(
          null,
          null,
          "%s has the scene id %s, and a level knows it only by its asset name. Give it that as its id."
              .formatted(scene.file, quote(scene.id)));
    }
    Outline.Item target =
        targets.computeIfAbsent(scene, SpatialLinks::byId).get(LinkId.derive(scene.id, name));
    return new Result(scene, target, target == null ? absence(scene, name) : "");
  }

  private static boolean isAt(Outline scene, String path) {
    return Wording.slashed(absolute(scene.file)).equals(path);
  }

  private static Map<LinkId, Outline.Item> byId(Outline scene) {
    Map<LinkId, Outline.Item> items = new HashMap<>();
    scene.items.forEach(item -> item.ids().forEach(id -> items.put(id, item)));
    return items;
  }

  private static String absence(Outline scene, String name) {
    List<String> names = scene.items.stream().map(Outline.Item::name).toList();
    return names.contains(name)
        ? "%s in %s lacks the ID of its name. Call SceneLinkState.setIdFromName on it, and save that scene."
            .formatted(quote(name), scene.file)
        : "There is no spatial called %s in %s.%s Set the link again in the editor."
            .formatted(quote(name), scene.file, Names.hint(name, names));
  }
}
