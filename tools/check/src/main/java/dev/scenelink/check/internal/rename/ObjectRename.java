package dev.scenelink.check.internal.rename;

import static dev.scenelink.scenes.internal.survey.Wording.quote;

import dev.scenelink.levels.LevelSettings;
import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Written;
import dev.scenelink.levels.internal.folder.Renamed;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plans the rename of a Tiled object. The old name is noted first, the map is written next, and the
 * links to the object last.
 */
final class ObjectRename {
  private final Plan plan;
  private final String map;
  private final String given;
  private final String now;
  private final UnaryOperator<LevelSettings> options;
  private final Drafts drafts = new Drafts();

  ObjectRename(
      Plan plan, String map, String given, String now, UnaryOperator<LevelSettings> options) {
    this.plan = plan;
    this.map = map;
    this.given = Content.key(given);
    this.now = Content.key(now);
    this.options = options;
  }

  void plan() throws IOException {
    Renamed noted = drafts.oldNames(FilePaths.parent(map)).at(map);
    refuseMistakes(noted);
    Scope scope = new Scope(map, List.of(map), plan.here, options);
    LevelContent before = scope.read(drafts, map);
    List<Mention> links = scope.links(drafts, map, file -> true);
    List<String> users = links.stream().filter(this::leadsHere).map(Mention::file).toList();
    String settings = noted != null ? noted.notedIn : scope.settingsFile(users);
    plan.requireFinished(settings, "", "");

    LevelObject object = find(before);
    String own = Content.key(object.name());
    boolean isFound = before.find(given).isEmpty();
    if (isFound
        && links.stream().noneMatch(link -> givesOneOf(Set.of(given), link))
        && links.stream().anyMatch(link -> givesOneOf(Set.of(now), link))) {
      throw noSuchObject(before); // The links know it as it is, so the old name is a slip.
    }
    String old = isFound ? given : own;
    Notes notes = new Notes(map, noted);
    boolean isOwnName = isFound || before.find(old).equals(List.of(object));
    if (!isOwnName) {
      refuseIfChosenByClass(before, object, links);
    } else if (!old.equals(now) && !Names.isNumber(old)) {
      notes.addObject(old, now);
      plan.note(settings, notes, null);
      plan.say(settings, "notes the old name. Commit it, and ship it with the levels.");
    }
    Set<String> oldNames = new HashSet<>(notes.oldNamesOf(now));
    oldNames.remove(now);
    oldNames.removeIf(name -> !before.find(name).stream().allMatch(object::equals));

    Rewriting rewriting = new Rewriting(drafts);
    for (Mention link : links) {
      Written part = link.link().writtenObject();
      if (part != null && !part.path.isEmpty()) {
        rewriting.add(link, part, givesOneOf(oldNames, link) ? now : null);
      }
    }
    rewriting.apply(scope.folder, (file, path) -> null);
    if (!own.equals(now)) {
      Document document = Document.of(map, drafts.bytes(map), Set.of());
      document.setName(before.objects().indexOf(object), now);
      drafts.changed.put(map, document.bytes());
      plan.steps.write(map, drafts.original(map), drafts.bytes(map));
      plan.say(map, object + " is now called " + quote(now));
    } else if (drafts.changed.containsKey(map)) {
      plan.rewrite(drafts, map);
    }
    for (String file : drafts.changed.keySet()) {
      if (!file.equals(map)) {
        plan.rewrite(drafts, file);
      }
    }
    if (!oldNames.isEmpty()) {
      oldNames.forEach(notes::dropObject);
      plan.note(settings, notes, null);
      drafts.changed.put(settings, notes.into(settings, plan.current(settings), null));
    }
    verify(scope, before, links, oldNames);
  }

  private void refuseMistakes(@Nullable Renamed noted) {
    if (FilePaths.isGltf(map)) {
      throw plan.refusal(
          map, "Rename its objects in Blender, where the add-on keeps their links and saves.");
    } else if (noted != null && !noted.mayBeAt(map)) {
      throw plan.refusal(
          map, "That is an old name. The map is now " + plan.shown(noted.path) + ".");
    } else if (!Files.isRegularFile(Path.of(map))) {
      throw plan.refusal(map, "There is no such file. Correct the path.");
    } else if (now.isEmpty() || Names.isNumber(now)) {
      throw plan.refusal(map, "A link reads " + quote(now) + " as an id. Give another name.");
    } else if (now.equals(given)) {
      throw plan.refusal(map, "The new name is the old one. Give another.");
    }
  }

  /** The object that has the old name, or that has been given the new one in the editor. */
  private LevelObject find(LevelContent level) {
    List<LevelObject> found = level.find(given);
    List<LevelObject> occupants = level.find(now);
    if (found.isEmpty() && !given.isEmpty() && !Names.isNumber(given) && occupants.size() == 1) {
      found = occupants;
    }
    if (found.isEmpty()) {
      throw noSuchObject(level);
    } else if (found.size() > 1) {
      throw plan.refusal(
          map,
          "Several objects answer to "
              + quote(given)
              + ": "
              + Names.list(found, Object::toString)
              + ". Give the id of one.");
    }
    for (LevelObject other : occupants) {
      if (!other.equals(found.get(0))) {
        throw plan.refusal(
            map,
            quote(now)
                + (Content.key(other.name()).equals(now)
                    ? " is the name of "
                    : " is an old name of ")
                + other
                + ". Choose another.");
      }
    }
    return found.get(0);
  }

  private IllegalArgumentException noSuchObject(LevelContent level) {
    String hint = Names.hint(given, level.objects().stream().map(LevelObject::name).toList());
    return plan.refusal(
        map, "There is no object " + quote(given) + "." + hint + " Give its name or id.");
  }

  /** Which of its namesakes a link means then depends on the game's classes. */
  private void refuseIfChosenByClass(LevelContent level, LevelObject object, List<Mention> links) {
    String name = Content.key(object.name());
    if (level.find(name).stream().filter(it -> it.type().equals(object.type())).count() == 1) {
      for (Mention link : links) {
        if (givesOneOf(Set.of(name), link)) {
          throw plan.refusal(
              link.file(),
              "The link "
                  + quote(link.link().name())
                  + " gives the name "
                  + quote(name)
                  + ", which objects of several classes have. Make it a link by id first.");
        }
      }
    }
  }

  private boolean leadsHere(Mention link) {
    return map.equals(link.target());
  }

  private boolean givesOneOf(Set<String> names, Mention link) {
    return leadsHere(link) && names.contains(link.link().target());
  }

  private void verify(Scope scope, LevelContent before, List<Mention> links, Set<String> oldNames) {
    LevelContent after = scope.read(drafts, map);
    List<Mention> later = scope.links(drafts, map, file -> true);
    plan.requireSameLinks(
        links, later, file -> file, link -> endOf(link, before), link -> endOf(link, after));
    plan.sayWhoFollows(
        later.stream().filter(link -> givesOneOf(oldNames, link)).map(Mention::file).toList());
  }

  private @Nullable String endOf(Mention link, LevelContent level) {
    String target = link.link().target();
    if (link.link().problem() != null) {
      return null;
    } else if (!leadsHere(link) || target.isEmpty()) {
      return link.target() + "#" + target;
    }
    List<LevelObject> found = level.find(target);
    return found.size() == 1 ? found.get(0).address().toString() : null;
  }
}
