package dev.scenelink.scenes.internal.check;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The scenes and targets of a set of files, by their IDs. */
public final class LinkIndex {
  private record Address(String sceneId, LinkId id) {}

  public final List<Outline> outlines = new ArrayList<>();

  /** Whether a file was malformed, and so may hold what seems to be missing. */
  public boolean incomplete;

  private final Map<String, List<Outline>> scenes = new HashMap<>();
  private final Map<LinkId, List<Outline.Target>> targets = new HashMap<>();
  private final Set<Address> addresses = new HashSet<>();

  public void add(Outline outline) {
    outlines.add(outline);
    scenes.computeIfAbsent(outline.sceneId(), id -> new ArrayList<>(1)).add(outline);
    for (Outline.Target target : outline.targets()) {
      targets.computeIfAbsent(target.id(), id -> new ArrayList<>(1)).add(target);
      addresses.add(new Address(outline.sceneId(), target.id()));
    }
  }

  List<Outline> scenesWith(String sceneId) {
    return scenes.getOrDefault(sceneId, List.of());
  }

  List<Outline.Target> targetsWith(LinkId id) {
    return targets.getOrDefault(id, List.of());
  }

  /** Whether the scene that a link names has its target. */
  boolean leadsToTarget(SavedLink link) {
    return addresses.contains(new Address(link.scene(), link.target()));
  }
}
