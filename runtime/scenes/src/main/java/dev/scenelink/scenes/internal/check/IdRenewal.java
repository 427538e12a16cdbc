package dev.scenelink.scenes.internal.check;

import dev.scenelink.io.AtomicFiles;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.internal.format.LinkComponents;
import dev.scenelink.scenes.internal.format.SceneDecoder;
import dev.scenelink.scenes.internal.format.SceneText;
import dev.scenelink.scenes.internal.graph.FileHistory;
import dev.scenelink.scenes.internal.graph.GraphAccess;
import dev.scenelink.scenes.internal.graph.Trees;
import dev.scenelink.scenes.internal.survey.LinkIndex;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Survey;
import dev.scenelink.scenes.internal.yaml.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a file in which a scene or object is a copy. An ID is replaced only while something else
 * keeps it, so no link is left without a target.
 */
public final class IdRenewal {
  private final Survey survey;
  private final LinkIndex index;
  private final Outline outline;
  private final byte[] bytes;
  private final SceneDecoder.Result read;

  public IdRenewal(Survey survey, LinkIndex index, Path file) throws IOException {
    this.survey = survey;
    this.index = index;
    this.outline = outlineOf(survey, file);
    this.bytes = SceneText.readBytes(outline.file);
    this.read = SceneReader.decode(outline.file, bytes);
    Outline now = SceneReader.outline(outline.file, read);
    if (!now.id.equals(outline.id)
        || !now.items.equals(outline.items)
        || !now.links.equals(outline.links)) {
      throw new IOException(file + " has changed since it was checked. Check it again.");
    }
  }

  private static Outline outlineOf(Survey survey, Path file) throws IOException {
    for (Outline outline : survey.scenes) {
      if (Files.isSameFile(outline.file, file)) {
        if (outline.format != Outline.Format.SCENE) {
          throw new IllegalArgumentException(
              file
                  + " is no .scene file. In the game, copy its objects into a new scene and save"
                  + " that.");
        }
        return outline;
      }
    }
    throw new IllegalArgumentException(
        file + " is malformed or was not checked. Check it together with its original.");
  }

  public int forScene(@Nullable String newSceneId) throws IOException {
    String sceneId = newSceneId == null ? outline.id : new Scene(newSceneId).id();
    for (Outline other : index.scenesWith(sceneId)) {
      if (!other.file.equals(outline.file)) {
        throw new IllegalArgumentException(
            "%s has the scene id %s. Choose another for %s."
                .formatted(other.file, Refusal.excerpt(sceneId), outline.file));
      }
    }
    List<LinkComponents.Target> copies = new ArrayList<>(read.links().targets);
    copies.removeIf(target -> !isInAnotherFile(target.id()));
    if (copies.isEmpty() && index.scenesWith(outline.id).size() < 2) {
      throw new IllegalArgumentException(
          outline.file
              + " shares no ID with another file. Check it together with its original or, for an"
              + " object that was copied within the file, give the line of its ID.");
    }
    return rewrite(sceneId, copies);
  }

  public int forObject(int line) throws IOException {
    Scene scene = read.scene();
    List<LinkComponents.Target> targets = read.links().targets;
    GameObject root =
        targets.stream()
            .filter(target -> target.line() == line)
            .map(target -> Objects.requireNonNull(scene.ownerOf(target.object())))
            .findFirst()
            .orElseThrow(() -> noDuplicateAt(line));
    Set<GameObject> tree = new HashSet<>(Trees.walk(List.of(root)));
    Set<LinkId> keptHere = new HashSet<>();
    List<LinkComponents.Target> copies = new ArrayList<>();
    for (LinkComponents.Target target : targets) {
      if (tree.contains(scene.ownerOf(target.object()))) {
        copies.add(target);
      } else {
        keptHere.add(target.id());
      }
    }
    // A copy may hold its original, or a part of it: the line that was named is the copy.
    copies.sort((a, b) -> Boolean.compare(a.line() == line, b.line() == line));
    copies.removeIf(target -> !isInAnotherFile(target.id()) && keptHere.add(target.id()));
    if (copies.stream().noneMatch(target -> target.line() == line)) {
      throw noDuplicateAt(line);
    }
    return rewrite(scene.id(), copies);
  }

  private IllegalArgumentException noDuplicateAt(int line) {
    return new IllegalArgumentException(
        "%s:%s has no duplicate ID. Give a line that the check reports."
            .formatted(outline.file, line));
  }

  private boolean isInAnotherFile(LinkId id) {
    return index.targetsWith(id).stream().anyMatch(each -> !each.scene().file.equals(outline.file));
  }

  /** A link names its target's scene, which tells an original from a copy in another scene. */
  private void refuseOriginals(Collection<LinkComponents.Target> copies) {
    Map<LinkId, Long> staying = new HashMap<>();
    for (LinkComponents.Target copy : copies) {
      staying.put(copy.id(), staying.computeIfAbsent(copy.id(), this::countInScene) - 1);
    }
    for (Outline other : survey.scenes) {
      for (Outline.Link link : other.links) {
        if (!other.file.equals(outline.file)
            && link.scene().equals(outline.id)
            && staying.getOrDefault(link.id(), 1L) == 0) {
          throw new IllegalArgumentException(
              "%s holds the original, which %s links to. Name the copy, or first remove that link."
                  .formatted(outline.file, other.place(link.line())));
        }
      }
    }
  }

  private long countInScene(LinkId id) {
    return index.targetsWith(id).stream()
        .filter(target -> target.scene().id.equals(outline.id))
        .count();
  }

  private int rewrite(String sceneId, Collection<LinkComponents.Target> copies) throws IOException {
    refuseOriginals(copies);
    IdentityHashMap<Object, LinkId> byObject = new IdentityHashMap<>();
    Map<LinkId, LinkId> byOldId = new HashMap<>();
    for (LinkComponents.Target copy : copies) {
      LinkId id = LinkId.random();
      byObject.put(copy.object(), id);
      if (isInAnotherFile(copy.id())) {
        byOldId.put(copy.id(), id);
      }
    }
    Scene scene = read.scene();
    FileHistory stored = GraphAccess.get().historyOf(scene);
    List<LinkRecord> records = new ArrayList<>();
    for (LinkRecord record : stored.records) {
      List<SavedLink> links = new ArrayList<>();
      for (SavedLink link : record.links()) {
        // A link of the copy into its own scene stays within the copy.
        LinkId target = byOldId.getOrDefault(link.target(), link.target());
        boolean inward = link.scene().equals(scene.id());
        links.add(inward ? new SavedLink(link.field(), sceneId, target) : link);
      }
      Object object = record.object();
      records.add(new LinkRecord(object, byObject.getOrDefault(object, record.id()), links));
    }
    AtomicFiles.rewrite(
        outline.file, bytes, SceneReader.encode(scene, sceneId, records, stored.notes));
    return copies.size();
  }
}
