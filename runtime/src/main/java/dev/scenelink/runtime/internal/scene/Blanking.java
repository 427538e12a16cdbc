package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.IntList;
import dev.scenelink.runtime.internal.place.ProxyContexts;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import java.util.IdentityHashMap;
import java.util.Map;

/** Takes a scene's targets out of its fields while the engine writes it, and puts them back. */
final class Blanking {

  private final IntList blanked = new IntList();

  /** An unmodifiable list has to be replaced to be blanked. This remembers it. */
  private final IdentityHashMap<SlotList, Object> containers = new IdentityHashMap<>();

  private final Linker linker;
  private final ProxyContexts contexts;
  private final Messages messages;
  private final LinkTable table;

  Blanking(Linker linker, ProxyContexts contexts, Messages messages, LinkTable table) {
    this.linker = linker;
    this.contexts = contexts;
    this.messages = messages;
    this.table = table;
  }

  /** Call {@link #restore} afterwards, also if this throws. */
  void blank(String refusal) {
    for (int row = 0; row < table.size(); row++) {
      if (table.hasObject(row)
          && table.state(row) == LinkTable.LINKED
          && !Records.isOrdinary(table, row)) {
        blanked.add(row);
        try {
          rememberContainer(row);
          table.place(row).set(table.object(row), null);
        } catch (RuntimeException e) {
          Defect defect = Defect.thrown(Cause.ACCESSOR_FAILED, "clearing it for the save", e);
          throw Messages.refusal(refusal, messages.problem(table, row, defect));
        }
      }
    }
    contexts.releaseAll();
  }

  void restore() {
    while (!blanked.isEmpty()) {
      int row = blanked.pop();
      Object target = requireNonNull(linker.targetOf(table, row));
      try {
        table.place(row).set(table.object(row), target);
      } catch (RuntimeException e) {
        linker.block(table, row, Defect.thrown(Cause.ACCESSOR_FAILED, "setting it", e));
      }
    }
    for (Map.Entry<SlotList, Object> entry : containers.entrySet()) {
      entry.getKey().reinstate(entry.getValue());
    }
  }

  private void rememberContainer(int row) {
    if (table.place(row) instanceof SlotPlace) {
      SlotList list = ((SlotPlace) table.place(row)).list;
      Object container = containers.containsKey(list) ? null : list.container();
      if (container != null) {
        containers.put(list, container);
      }
    }
  }
}
