package dev.scenelink.check.internal.levels;

import static dev.scenelink.check.internal.levels.MapFolders.ORIGINALS;
import static dev.scenelink.scenes.internal.survey.Wording.quote;
import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.LevelSettings;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.internal.content.Spot;
import dev.scenelink.levels.internal.content.Tiling;
import dev.scenelink.levels.internal.folder.OldNames;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelLayer;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Connection;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Outline.Format;
import dev.scenelink.scenes.internal.survey.Survey;
import dev.scenelink.scenes.internal.survey.Survey.EditorLevel;
import dev.scenelink.scenes.internal.survey.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The levels that have been read, and the links between them. Only outlines are kept. A level is
 * read a second time if a link into it has to be explained.
 */
final class ReadLevels {
  /** An opened project, whose file or folder is {@code home}. */
  private record Opened(LevelProject project, Path home, boolean isLdtk) {
    /** Two projects may both reach one map, but an iid means something only within its own. */
    String keyOf(LevelInfo level) {
      return isLdtk ? home + "\n" + level.id() : level.file();
    }
  }

  private record Unfollowed(
      Opened opened, Outline from, Outline.Link link, LevelReference reference) {}

  /** A file, and the path that its id comes from, which differs once it has been renamed. */
  private record Known(String firstPath, String file) {}

  private final Survey survey;
  private final LevelFaults faults;
  private final Elsewhere elsewhere;
  private final SpatialLinks spatials;
  private final Mistyped mistyped;
  private final ClassRules rules;
  private final List<Unfollowed> unfollowed = new ArrayList<>();
  private final Map<String, LevelInfo> places = new HashMap<>();

  /** By {@link Opened#keyOf}. A level that cannot be read is empty. */
  private final Map<String, Optional<EditorLevel>> levels = new HashMap<>();

  private final Map<Opened, RenameHints> renamed = new HashMap<>();

  /** Those of the folder that is being read. */
  private @Nullable OldNames oldNames;

  private final Map<LevelInfo, LevelContent> readAgain = new HashMap<>();
  private final Map<String, Optional<EditorLevel>> byGameId = new HashMap<>();
  private final Map<String, List<Known>> byFileName = new HashMap<>();

  ReadLevels(Survey survey, LevelFaults faults, ClassRules rules) {
    this.rules = rules;
    this.survey = survey;
    this.faults = faults;
    this.spatials = new SpatialLinks(survey.scenes);
    this.mistyped = new Mistyped(survey.faults);
    this.elsewhere = new Elsewhere(survey.scenes);
  }

  /** Notes where a Tiled world puts a map. */
  void place(LevelInfo level) {
    places.putIfAbsent(level.file(), level);
  }

  void readLdtk(LevelProject project, Path file) {
    Opened opened = new Opened(project, file, true);
    for (LevelInfo level : project.levels()) {
      byGameId.putIfAbsent(level.id(), read(opened, level, level.name(), true));
    }
  }

  void readFolder(LevelProject project, Path root) {
    Opened opened = new Opened(project, root, false);
    oldNames = new OldNames(new Source(ORIGINALS), Wording.slashed(root));
    RenameHints hints =
        new RenameHints(
            project, root, faults, oldNames, it -> places.containsKey(it.file()), this::hasObject);
    renamed.put(opened, hints);
    Map<String, Integer> namesakes = new HashMap<>();
    for (LevelInfo level : project.levels()) {
      namesakes.merge(fileNameOf(pathOf(level)), 1, Integer::sum);
      String first = FilePaths.resolve(Wording.slashed(root), level.id());
      byFileName
          .computeIfAbsent(fileNameOf(first), key -> new ArrayList<>())
          .add(new Known(first, level.file()));
    }
    for (LevelInfo level : project.levels()) {
      Path file = Path.of(level.file());
      String name = fileNameOf(pathOf(level));
      survey.files.add(faults.shown(file));
      read(opened, level, namesakes.getOrDefault(name, 0) > 1 ? pathOf(level) : name, true);
    }
    survey.faults.addAll(hints.changesOfCase());
  }

  private static String pathOf(LevelInfo level) {
    return ((Info) level).path();
  }

  private static String fileNameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private static Format formatOf(LevelInfo file) {
    return file.file().matches("(?is).*\\.(glb|gltf)") ? Format.GLTF : Format.TILED;
  }

  private Optional<EditorLevel> read(Opened opened, LevelInfo level, String name, boolean checked) {
    Path file = Path.of(level.file());
    LevelContent content;
    try {
      content = opened.project.read(level);
      if (checked) { // Warps are found only now, and there may be too many.
        LevelOutlines.objectsOf(content).forEach(LevelObject::references);
        content.layers().forEach(LevelLayer::references);
      }
    } catch (LevelException e) {
      faults.refuse(e);
      levels.put(opened.keyOf(level), Optional.empty());
      return Optional.empty();
    }
    Format format = opened.isLdtk ? Format.LDTK : formatOf(level);
    LevelInfo place = places.getOrDefault(level.file(), level);
    Outline outline = LevelOutlines.of(format, faults.shown(file), name, content, place);
    outline.project = opened.home.toString();
    outline.checked = checked;
    survey.scenes.add(outline);
    if (checked) {
      content.warnings().forEach(faults::warn);
      addLinks(opened, outline, content);
      mistyped.search(opened.project, content, outline);
      rules.judge(outline, LevelOutlines.objectsOf(content));
      if (!opened.isLdtk) {
        survey.faults.addAll(OldNameRules.judge(requireNonNull(oldNames), content, faults));
      }
    }
    Optional<EditorLevel> read =
        Optional.of(new EditorLevel(outline, LevelOutlines.targets(outline, content)));
    levels.put(opened.keyOf(level), read);
    return read;
  }

  private void addLinks(Opened opened, Outline outline, LevelContent content) {
    List<LevelObject> objects = LevelOutlines.objectsOf(content);
    for (int i = 0; i < objects.size(); i++) {
      for (LevelReference reference : objects.get(i).references()) {
        addLink(opened, content, outline, outline.items.get(i), reference);
      }
    }
    for (LevelLayer layer : content.layers()) {
      for (LevelReference reference : layer.references()) {
        addLink(opened, content, outline, LevelOutlines.item(layer), reference);
      }
    }
  }

  private void addLink(
      Opened opened,
      LevelContent content,
      Outline outline,
      Outline.Item holder,
      LevelReference reference) {
    Outline.Link link = LevelOutlines.link(holder, reference);
    outline.links.add(link);
    unfollowed.add(new Unfollowed(opened, outline, link, reference));
    RenameHints hints = renamed.get(opened);
    if (hints != null) {
      hints.add(content, (Reference) reference);
    }
  }

  private boolean hasObject(LevelInfo level, String idOrName) {
    return levels
        .getOrDefault(level.file(), Optional.empty())
        .filter(it -> it.targets().containsKey(LinkId.derive(level.id(), idOrName)))
        .isPresent();
  }

  void followLinks() {
    unfollowed.forEach(link -> survey.connections.add(follow(link)));
    unfollowed.clear();
    mistyped.reportOddOnes();
    rules.reportTo(survey.faults);
    readAgain.clear();
  }

  private Connection follow(Unfollowed it) {
    String problem = it.reference.problem();
    if (problem == null && FilePaths.extension(it.reference.scene()).equals("j3o")) {
      return followToSpatial(it);
    }
    LevelInfo level = levelWithId(it.opened.project, it.reference.scene());
    Outline made = level == null ? survey.madeScene(it.reference.scene()) : null;
    if (made != null) {
      return new Connection(it.from, it.link, made, null, null);
    } else if (level == null) {
      RenameHints hints = renamed.get(it.opened);
      String hint = hints == null ? "" : hints.about(it.reference.scene());
      return broken(it, null, Cause.MISSING_SCENE, problem + hint);
    }
    Optional<EditorLevel> known = levels.get(it.opened.keyOf(level));
    EditorLevel to =
        (known != null ? known : read(it.opened, level, pathOf(level), false)).orElse(null);
    if (to == null) {
      return broken(it, null, Cause.MISSING_SCENE, "That level cannot be read. Mend it first.");
    }
    if (problem != null) {
      return broken(it, to.scene(), Cause.MISSING_TARGET, problem);
    }
    Spot spot = ((Reference) it.reference).spot();
    if (spot != null) {
      return followToSpot(it, spot, (Info) level, to.scene());
    }
    Outline.Item target = to.targets().get(it.reference.address().id());
    if (target != null) {
      return reached(it, to.scene(), target);
    }
    LevelContent content = readAgain.computeIfAbsent(level, it.opened.project::read);
    List<LevelObject> found = Namesakes.likeliest(content, it.reference, it.link.holder(), rules);
    if (found.size() == 1) { // It has namesakes, or is in another project that gave it other IDs.
      target = to.scene().items.get(1 + content.objects().indexOf(found.get(0)));
      return reached(it, to.scene(), target);
    }
    LevelLayer layer = found.isEmpty() ? layerMeant(it, content) : null;
    if (layer != null) {
      return new Connection(it.from, it.link, to.scene(), LevelOutlines.item(layer), null);
    }
    Elsewhere.Match match =
        found.isEmpty() ? elsewhere.find(it.from.project, it.reference.target()) : null;
    if (match != null) {
      return broken(it, to.scene(), Cause.MOVED_TARGET, match.advice(to.scene()));
    }
    Cause cause = found.isEmpty() ? Cause.MISSING_TARGET : Cause.AMBIGUOUS_TARGET;
    return broken(it, to.scene(), cause, String.valueOf(content.problemOf(it.reference.target())));
  }

  /** Where exits are layers, so are entries. A layer within a group may be named by its path. */
  private static @Nullable LevelLayer layerMeant(Unfollowed it, LevelContent in) {
    String name = it.reference.target();
    LevelLayer layer = in.layer(name);
    layer = layer != null ? layer : in.layer(name.substring(name.lastIndexOf('/') + 1));
    return LevelOutlines.isLayer(it.link.holder()) ? layer : null;
  }

  private Connection followToSpot(Unfollowed it, Spot spot, Info level, Outline to) {
    if (spot.isPoint() && level.tiling() == null) { // Another project has read it.
      it.opened.project.read(level);
    }
    Tiling tiling = level.tiling();
    if (!spot.isPoint() || tiling == null) {
      return new Connection(it.from, it.link, to, null, null);
    }
    String outside = tiling.problemOf(spot, level);
    return outside != null
        ? broken(it, to, Cause.MISSING_TARGET, outside)
        : new Connection(
            it.from, it.link, to, LevelOutlines.target(spot, tiling.boundsOf(spot)), null);
  }

  private Connection reached(Unfollowed it, Outline to, Outline.Item target) {
    rules.warnOfLostType(it.link.holder(), it.reference, target);
    String misfit = rules.misfit(it.link.holder(), it.reference, target);
    return misfit == null
        ? new Connection(it.from, it.link, to, target, null)
        : broken(it, to, Cause.WRONG_TARGET, misfit);
  }

  private Connection followToSpatial(Unfollowed it) {
    String path = FilePaths.resolve(Wording.slashed(it.opened.home), it.reference.scene());
    SpatialLinks.Result end = spatials.follow(path, it.reference.target());
    Cause cause = end.scene() == null ? Cause.MISSING_SCENE : Cause.MISSING_TARGET;
    return end.target() == null
        ? broken(it, end.scene(), cause, end.problem())
        : new Connection(it.from, it.link, end.scene(), end.target(), null);
  }

  /** The scene of a broken link is what the designer typed, which may be another level's name. */
  private static @Nullable LevelInfo levelWithId(LevelProject project, String id) {
    try {
      LevelInfo level = project.find(id);
      return level != null && level.id().equals(id) ? level : null;
    } catch (LevelException severalHaveThatName) {
      return null;
    }
  }

  private Connection broken(Unfollowed it, @Nullable Outline to, Cause cause, String why) {
    String where = it.opened.isLdtk ? "in level " + quote(it.from.name) + " " : "";
    String rest = where + "is a broken link. " + faults.worded(why);
    survey.faults.add(Fault.of(it.from.file, it.link, cause, rest));
    return new Connection(it.from, it.link, to, null, cause);
  }

  /**
   * The level that a link record names. A map's id is its path from whichever folder the game
   * opens, and its objects' IDs follow from that id.
   */
  Optional<EditorLevel> knownToGamesAs(String id) {
    return byGameId.computeIfAbsent(
        id,
        key ->
            byFileName.getOrDefault(fileNameOf(id), List.of()).stream()
                .filter(level -> level.firstPath.endsWith("/" + id))
                .flatMap(level -> reopen(level, id).stream())
                .findFirst());
  }

  private Optional<EditorLevel> reopen(Known known, String id) {
    String file = known.file;
    String root = known.firstPath.substring(0, known.firstPath.length() - id.length());
    LevelProject project = LevelProject.open(ORIGINALS, root, List.of(file), LevelSettings.none());
    return levels
        .getOrDefault(file, Optional.empty())
        .map(
            level -> {
              LevelContent content = project.read(project.levels().get(0));
              return new EditorLevel(level.scene(), LevelOutlines.targets(level.scene(), content));
            });
  }
}
