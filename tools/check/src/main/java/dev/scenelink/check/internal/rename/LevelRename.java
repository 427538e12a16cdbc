package dev.scenelink.check.internal.rename;

import static dev.scenelink.scenes.internal.survey.Wording.slashed;
import static java.util.Objects.requireNonNull;

import dev.scenelink.check.internal.rename.Document.Value;
import dev.scenelink.check.internal.search.FileSearch;
import dev.scenelink.levels.LevelSettings;
import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Written;
import dev.scenelink.levels.internal.folder.Renamed;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.model.LevelContent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plans the rename of a map or an export. First the settings file says that both paths mean the
 * level, which is at whichever of them has a file. Then the other files change, and the level
 * moves.
 */
final class LevelRename {
  private final Plan plan;
  private final Request request;
  private final String from;
  private final String to;
  private final Scope scope;
  private final Notes notes;
  private final Drafts drafts = new Drafts();
  private final Rewriting rewriting = new Rewriting(drafts);
  private final Worlds worlds;

  /** The links as a game would find them now. */
  private final List<Mention> before;

  /** The files that name the level. */
  private final Set<String> users = new TreeSet<>();

  LevelRename(Plan plan, String old, String now, UnaryOperator<LevelSettings> options)
      throws IOException {
    this.plan = plan;
    this.request = new Request(plan, old, now);
    this.from = request.from;
    this.to = request.to;
    this.notes = new Notes(from, request.noted);
    notes.moveTo(to);
    this.scope = new Scope(request.file(), notes.paths(), plan.here, options);
    this.worlds = new Worlds(plan, drafts);
    // A level that was moved by hand may have lost its templates, and found namesakes for its
    // links.
    this.before =
        scope.links(new Drafts(), request.file(), file -> !(request.hasMoved && file.equals(to)));
    if (!request.hasMoved) {
      drafts.moving(from, to);
    }
  }

  void plan() throws IOException {
    // Where a new settings file belongs is known only once the level's users are.
    String draft = settingsFile();
    plan.requireFinished(draft, from, to);
    drafts.changed.put(draft, notes.into(draft, plan.current(draft), null));
    Move move = new Move(from, to, drafts, request.hasMoved, scope.otherMaps(from, to));
    boolean rebases = move.leavesFolder() && !(request.hasMoved && request.isNoted);
    findFileMembers();
    if (rebases) {
      rebase(move);
    }
    List<Mention> named = rewriteLinks(move, rebases);
    rewriting.apply(scope.folder, move::inOther);
    for (String world : scope.worlds) {
      worlds.rewrite(world, move, to);
      if (!request.isNoted || request.isCutShort) {
        worlds.keepPlace(world, unmoved(draft), from, to);
      }
    }
    users.addAll(drafts.changed.keySet());
    users.removeAll(request.hasMoved ? List.of(draft) : List.of(draft, to));
    if (request.hasMoved && !request.isNoted) {
      refuseUnlessSameLevel(named);
    }
    verify(move);
    drafts.changed.remove(draft);
    addSteps(settingsFile(), move);
  }

  private String settingsFile() {
    Renamed noted = request.noted;
    return noted != null && Path.of(to).startsWith(FilePaths.parent(noted.notedIn))
        ? noted.notedIn
        : scope.settingsFile(users);
  }

  /** The disk with the level at its old path. */
  private Drafts unmoved(String settings) throws IOException {
    Drafts files = request.hasMoved ? new Drafts().moving(to, from) : new Drafts().without(to);
    files.changed.put(settings, notes.into(settings, plan.current(settings), from));
    return files;
  }

  private void findFileMembers() throws IOException {
    for (Path project : FileSearch.projects(List.of(scope.folder))) {
      String file = slashed(project);
      if (file.endsWith(".tiled-project")) {
        JsonDocument.of(file, drafts.bytes(file), Set.of()).values.stream()
            .filter(Value::isPath)
            .forEach(member -> rewriting.fileMembers.add(member.name()));
      }
    }
  }

  /** Changes the editor's own paths in the level, without which it could not be read. */
  private void rebase(Move move) throws IOException {
    byte[] bytes = drafts.bytes(to);
    if (FilePaths.isGltf(to)) {
      scope.read(drafts, to); // A damaged one is refused.
      bytes = Exports.withPaths(to, bytes, move::inMoved);
    } else {
      Document document = Document.of(to, bytes, rewriting.fileMembers);
      List<Value> paths = document.values.stream().filter(Value::isPath).toList();
      boolean isMended =
          request.hasMoved && paths.stream().anyMatch(it -> move.startsAtNewFolder(it.text()));
      for (Value value : paths) {
        String path =
            isMended && drafts.has(FilePaths.resolve(FilePaths.parent(to), value.text()))
                ? null
                : move.inMoved(value.text());
        if (path != null) {
          document.replace(value, path);
        }
      }
      bytes = document.bytes();
    }
    if (!Arrays.equals(bytes, drafts.original(to))) {
      drafts.changed.put(to, bytes);
    }
  }

  /** Returns the links that give an old name. */
  private List<Mention> rewriteLinks(Move move, boolean rebases) {
    Set<String> linkedNames = new HashSet<>();
    before.forEach(link -> linkedNames.add(moved(link.target()) + "#" + link.link().target()));
    List<Mention> named = new ArrayList<>();
    for (Mention link : scope.links(drafts, to, file -> true)) {
      Written part = link.link().writtenMap();
      if (part == null) {
        continue;
      }
      String text = newText(move, link);
      if (text != null) {
        named.add(link);
        users.add(link.file());
      }
      if (part.isPath && rebases && link.file().equals(to)) {
        text = move.inMoved(part.name(), link.target());
      }
      // An object that is called after a map keeps its name if links know it by that.
      if (!part.path.isEmpty()
          || !linkedNames.contains(link.file() + "#" + Content.key(link.holder()))) {
        rewriting.add(link, part, text);
      }
    }
    return named;
  }

  /** What a link should say in place of an old name of the level, or null if it gives none. */
  private @Nullable String newText(Move move, Mention link) {
    Written part = link.link().writtenMap();
    if (part == null || !to.equals(link.target())) {
      return null;
    }
    return part.isPath ? move.inOther(link.file(), part.name()) : move.ending(part.name());
  }

  /** A slip in the old name would otherwise give a level another id, and cost it its saves. */
  private void refuseUnlessSameLevel(List<Mention> named) {
    List<String> objects =
        named.stream().map(link -> link.link().target()).filter(it -> !it.isEmpty()).toList();
    LevelContent level = scope.read(drafts, to);
    boolean isStranger =
        !objects.isEmpty() && objects.stream().allMatch(it -> level.find(it).isEmpty());
    boolean isKnownAsItIs =
        users.isEmpty()
            && (worlds.listsNewPath
                || before.stream().anyMatch(it -> to.equals(it.target()) && !to.equals(it.file())));
    if (isStranger || isKnownAsItIs) {
      String settings = settingsFile();
      String folder = FilePaths.parent(settings);
      throw plan.refusal(
          from,
          "There is no such file, and "
              + plan.shown(to)
              + " seems to be another level: "
              + (isStranger
                  ? "it has none of the objects that links ask for."
                  : "all that names it gives its present name.")
              + " If it is the same, add \"formerly."
              + FilePaths.relativize(folder, to)
              + "="
              + FilePaths.relativize(folder, from)
              + "\" to "
              + plan.shown(settings)
              + ".");
    }
  }

  private void verify(Move move) {
    List<Mention> after = scope.links(drafts, to, file -> true);
    plan.requireSameLinks(before, after, this::moved, this::endOf, this::endOf);
    plan.sayWhoFollows(
        after.stream().filter(link -> newText(move, link) != null).map(Mention::file).toList());
  }

  private String moved(@Nullable String path) {
    return from.equals(path) ? to : String.valueOf(path);
  }

  /** A scene that jMonkeyEngine saved is no level, and is known only by its id. */
  private @Nullable String endOf(Mention link) {
    String scene = link.target() != null ? moved(link.target()) : link.link().scene();
    return link.link().problem() != null ? null : scene + "#" + link.link().target();
  }

  private void addSteps(String settings, Move move) throws IOException {
    boolean isRewritten = drafts.changed.containsKey(to);
    boolean isUnderWay = !request.isNoted || request.isCutShort;
    List<String> remarks = List.copyOf(plan.lines);
    plan.lines.clear();
    if (isUnderWay) {
      plan.say(from, (request.hasMoved ? "found at " : "moved to ") + plan.shown(to));
    }
    if (request.hasMoved && isRewritten) {
      plan.rewrite(drafts, to);
    }
    if (isUnderWay) {
      plan.note(settings, notes, from);
    }
    for (String file : drafts.changed.keySet()) {
      if (!file.equals(to)) {
        plan.rewrite(drafts, file);
      }
    }
    if (!request.hasMoved) {
      addMove(isRewritten, move.leavesFolder());
    }
    if (isUnderWay) {
      Renamed noted = request.noted;
      if (noted != null && !noted.notedIn.equals(settings)) {
        plan.write(
            noted.notedIn, notes.outOf(noted.notedIn, requireNonNull(plan.current(noted.notedIn))));
      }
      plan.note(settings, notes, null);
      plan.say(settings, "notes the old name. Commit it, and ship it with the levels.");
    }
    plan.lines.addAll(remarks);
    if (isUnderWay && FilePaths.isGltf(to)) {
      plan.say(to, "note: In Blender, export to this file from now on.");
    }
  }

  /** No paths are right in two folders at once, so the file is then at both places for a moment. */
  private void addMove(boolean isRewritten, boolean leavesFolder) throws IOException {
    plan.steps.makeFoldersOf(to);
    if (request.hasCopy) {
      if (!Arrays.equals(plan.current(to), drafts.bytes(to))) {
        throw plan.refusal(
            from,
            "A rename was cut short, and this file or "
                + plan.shown(to)
                + " has been edited since. Delete the one that you do not want, and run it again.");
      }
      plan.steps.retire(from, drafts.original(to), to);
    } else if (isRewritten && leavesFolder) {
      plan.steps.write(to, null, drafts.bytes(to));
      plan.steps.retire(from, drafts.original(to), to);
    } else {
      if (isRewritten) {
        plan.steps.write(from, drafts.original(to), drafts.bytes(to));
      }
      plan.steps.move(from, to);
    }
    if (isRewritten) {
      plan.say(to, "rewritten");
    }
  }
}
