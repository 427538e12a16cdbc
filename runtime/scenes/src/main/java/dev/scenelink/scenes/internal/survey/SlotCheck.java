package dev.scenelink.scenes.internal.survey;

import dev.scenelink.runtime.internal.place.SlotRules;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Finds what makes a game refuse a scene's links: a field named twice, or far too many slots. */
final class SlotCheck {
  private record Key(String holder, String field) {}

  private SlotCheck() {}

  /**
   * The first such fault. Without the game's classes it is unknown how long the saved lists are
   * already, but they have fewer elements than the file has bytes.
   */
  static Optional<Fault> faultIn(Outline scene, long fileSize) {
    long allowed = SlotRules.allowedGrowth(scene.links.size()) + fileSize;
    Map<Key, String> spellings = new HashMap<>();
    Map<Key, Integer> lengths = new HashMap<>();
    long elements = 0;
    for (Outline.Link link : scene.links) {
      String holder = link.holder().key();
      String field = link.field();
      String other = spellings.put(new Key(holder, SlotRules.normalize(field)), field);
      if (other != null) {
        String rest = "has a link already, as %s. Delete one of the two.";
        return Optional.of(
            Fault.of(scene.file, link, Cause.MALFORMED, rest.formatted(Wording.quote(other))));
      }
      int length = SlotRules.slotOf(field) + 1;
      if (length > 0) {
        Key list = new Key(holder, field.substring(0, field.indexOf('[')));
        elements += Math.max(0, length - lengths.getOrDefault(list, 0));
        lengths.merge(list, length, Math::max);
      }
      if (elements > allowed) {
        String rest =
            "brings the scene's lists to %s elements for %s, which a game refuses to load."
                + " Correct the numbers of the slots.";
        String links = Wording.counted(scene.links.size(), "link");
        return Optional.of(
            Fault.of(scene.file, link, Cause.MALFORMED, rest.formatted(elements, links)));
      }
    }
    return Optional.empty();
  }
}
