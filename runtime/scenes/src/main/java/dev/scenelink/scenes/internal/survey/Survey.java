package dev.scenelink.scenes.internal.survey;

import dev.scenelink.runtime.LinkId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that one check has learnt. Readers add to it, and {@link #finish} completes it. */
public final class Survey {
  /** An editor's level, with its objects by the link IDs that a game gives them. */
  public record EditorLevel(Outline scene, Map<LinkId, Outline.Item> targets) {}

  /** The files that held scenes, or should have. */
  public final List<Path> files = new ArrayList<>();

  public final List<Outline> scenes = new ArrayList<>();
  public final List<Connection> connections = new ArrayList<>();
  public final List<Fault> faults = new ArrayList<>();
  public final Repairs repairs = new Repairs();

  /** The ids of scenes that have no file. jMonkeyEngine's adapter makes one for the camera. */
  public final Set<String> madeScenes = new HashSet<>(Set.of("jme3.application"));

  /** Finds the editor's level that a game knows by a scene id, for links across formats. */
  public Function<String, Optional<EditorLevel>> editorLevels = id -> Optional.empty();

  private final Map<String, Outline> made = new HashMap<>();
  private int refused;

  /** The scene with an id, if it is one of the {@link #madeScenes}. */
  public @Nullable Outline madeScene(String id) {
    return madeScenes.contains(id) ? made.computeIfAbsent(id, this::addMadeScene) : null;
  }

  private Outline addMadeScene(String id) {
    Outline scene = new Outline(Outline.Format.MADE, Path.of(""), 0, id, id);
    scene.checked = false;
    scenes.add(scene);
    return scene;
  }

  /**
   * Adds a scene that {@linkplain Outline.Format#hasRecords has records}, if a game would load it.
   */
  public void addWithRecords(Outline scene, long fileSize) {
    SlotCheck.faultIn(scene, fileSize).ifPresentOrElse(this::refuse, () -> scenes.add(scene));
  }

  /** Notes why a scene cannot be read. */
  public void refuse(Fault fault) {
    faults.add(fault);
    refused++;
  }

  /** How many scenes were asked for, whether or not they could be read. */
  public long sceneCount() {
    return refused + scenes.stream().filter(scene -> scene.checked).count();
  }

  boolean has(Cause cause) {
    return faults.stream().anyMatch(fault -> fault.cause() == cause);
  }

  /**
   * Follows the links that name their target by ID, and puts the faults in order of file and line.
   * Links of other kinds are followed by their readers.
   */
  public LinkIndex finish() {
    List<Outline> withRecords = scenes.stream().filter(each -> each.format.hasRecords()).toList();
    Projects projects = new Projects();
    withRecords.forEach(scene -> scene.project = projects.rootOf(scene.file).toString());
    LinkIndex index = new LinkIndex(withRecords);
    withRecords.forEach(scene -> DuplicateRules.check(scene, index, faults));
    scenes.forEach(scene -> DuplicateRules.checkEditorIds(scene, faults));
    LinkRules links = new LinkRules(this, index);
    for (Outline scene : withRecords) {
      scene.links.forEach(link -> connections.add(links.follow(scene, link)));
    }
    faults.sort(Comparator.comparing(Fault::file).thenComparingInt(Fault::line));
    return index;
  }
}
