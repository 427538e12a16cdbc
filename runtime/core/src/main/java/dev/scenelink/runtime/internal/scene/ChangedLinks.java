package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.internal.place.LinkPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.place.SlotRules;
import dev.scenelink.runtime.internal.table.LinkTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the link fields whose links differ from those of their scene's file. */
final class ChangedLinks {
  private ChangedLinks() {}

  /** The holders that may have any. */
  static Set<Object> holdersIn(LinkTable table) {
    Set<Object> holders = Collections.newSetFromMap(new IdentityHashMap<Object, Boolean>());
    holders.addAll(table.ended.holders());
    for (int row = table.made.nextSetBit(0); row >= 0; row = table.made.nextSetBit(row + 1)) {
      holders.add(table.object(row));
    }
    for (int row = 0; (table.hasSlots || table.hasLinkObjects) && row < table.size(); row++) {
      if (table.hasObject(row) && wasShifted(table.place(row))) {
        holders.add(table.object(row));
      }
    }
    return holders;
  }

  /** All the links of a holder's changed fields, by field. */
  static Map<String, List<SavedLink>> of(LinkTable table, Object holder) {
    Map<String, @Nullable LinkAddress> ended = new HashMap<>(table.ended.of(holder));
    Map<String, List<SavedLink>> fields = new HashMap<>();
    int[] rows = table.rowsOf(holder);
    for (int row : rows) {
      String key = table.key(row);
      LinkAddress before = ended.get(key);
      boolean madeAgain =
          table.made.get(row) && before != null && before.id().equals(table.id(row));
      if (madeAgain) {
        ended.remove(key);
      }
      if ((table.made.get(row) && !madeAgain) || wasShifted(table.place(row))) {
        fields.put(SlotRules.nameOf(key), new ArrayList<SavedLink>());
      }
    }
    for (String key : ended.keySet()) {
      fields.put(SlotRules.nameOf(key), new ArrayList<SavedLink>());
    }
    for (int row : rows) {
      List<SavedLink> links = fields.get(SlotRules.nameOf(table.key(row)));
      if (links != null) {
        links.add(new SavedLink(table.key(row), table.wanted(row).scene.name, table.id(row)));
      }
    }
    for (List<SavedLink> links : fields.values()) {
      Collections.sort(links, (a, b) -> SlotRules.compare(a.field(), b.field()));
    }
    return fields;
  }

  private static boolean wasShifted(Place place) {
    return place instanceof SlotPlace
        ? ((SlotPlace) place).list.edited
        : place instanceof LinkPlace && ((LinkPlace) place).shifted;
  }
}
