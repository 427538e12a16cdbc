package dev.scenelink.scenes.internal.survey;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A change to one scene's file, in the terms that all formats with link records share.
 *
 * @param targets the new address for each old one that the scene's links name
 * @param spentNotes the forwarding notes to drop
 */
public record Edit(
    Outline scene, Map<LinkAddress, LinkAddress> targets, Set<ForwardingNote> spentNotes) {
  public LinkRecord applyTo(LinkRecord record) {
    List<SavedLink> links = record.links().stream().map(this::applyTo).toList();
    return new LinkRecord(record.object(), record.id(), links).withAliases(record.aliases());
  }

  private SavedLink applyTo(SavedLink link) {
    LinkAddress to = targets.get(LinkAddress.of(link.scene(), link.target()));
    return to == null ? link : new SavedLink(link.field(), to.scene(), to.id());
  }

  public List<ForwardingNote> remaining(List<ForwardingNote> notes) {
    return notes.stream().filter(note -> !spentNotes.contains(note)).toList();
  }
}
