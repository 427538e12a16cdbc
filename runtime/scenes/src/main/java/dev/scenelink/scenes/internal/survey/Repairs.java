package dev.scenelink.scenes.internal.survey;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the links whose new address is certain, and works out which notes they free. */
public final class Repairs {
  private final Map<Outline, Map<LinkAddress, LinkAddress>> targets = new LinkedHashMap<>();

  /** The IDs on the way of a link that stays as it is, and is broken or forwarded. */
  private final Set<LinkId> needed = new HashSet<>();

  void redirect(Outline holders, LinkAddress from, LinkAddress to) {
    targets.computeIfAbsent(holders, scene -> new HashMap<>()).put(from, to);
  }

  void keepNotesAbout(LinkId id) {
    needed.add(id);
  }

  /** Links come before notes, so that every link works wherever the edits are cut short. */
  public List<Edit> edits(Survey survey, boolean dropsNotes) {
    List<Edit> edits = new ArrayList<>();
    targets.forEach((scene, addresses) -> edits.add(new Edit(scene, addresses, Set.of())));
    if (!dropsNotes || survey.faults.stream().anyMatch(Repairs::mayHideLinks)) {
      return edits;
    }
    Set<String> known = new HashSet<>(survey.madeScenes);
    survey.scenes.forEach(scene -> known.add(scene.id));
    for (Outline scene : survey.scenes) {
      Set<ForwardingNote> spent = new HashSet<>(scene.notes);
      spent.removeIf(note -> !isSpent(note, known));
      if (!spent.isEmpty()) {
        edits.add(new Edit(scene, Map.of(), spent));
      }
    }
    return edits;
  }

  private static boolean mayHideLinks(Fault fault) {
    return fault.cause() == Cause.MALFORMED
        || (fault.cause() == Cause.UNREAD
            && fault.file().toString().matches("(?is).*\\.(j3o|json)"));
  }

  /** A note that leads to its own address retires an ID, and is never spent. */
  private boolean isSpent(ForwardingNote note, Set<String> knownScenes) {
    return !note.from().equals(note.to())
        && List.of(note.from(), note.to()).stream()
            .allMatch(end -> knownScenes.contains(end.scene()) && !needed.contains(end.id()));
  }
}
