package dev.scenelink.runtime.internal.place;

import dev.scenelink.runtime.Link;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and fills the fields that hold a {@code Link}, or a list of them. */
public final class LinkCells {
  private LinkCells() {}

  /**
   * Gives every such field of a holder a link of its own, and has each know where it is. A holder
   * that comes back after an unload, as from a pool, has lost its links, as a plain field has.
   *
   * @return whether one leads somewhere and has no row yet
   */
  public static boolean attach(HolderClass type, Object holder, LinkCell.Host host) {
    boolean anyNew = false;
    for (FieldPlace field : type.fields) {
      int size = field.field.isLink() ? size(field, holder) : 0;
      for (int slot = 0; slot < size; slot++) {
        LinkCell cell = own(field, holder, slot);
        if (cell.isLeftOver) {
          cell.isLeftOver = false;
          cell.address = null;
        }
        cell.host = host;
        anyNew |= cell.place == null && valueOf(cell) != null;
      }
    }
    return anyNew;
  }

  /** Whether each link of a field is the field's own, and has a row if it leads anywhere. */
  public static boolean isSettled(FieldPlace field, Object holder) {
    Object whole = field.get(holder);
    if (whole == null) {
      return false;
    }
    for (int slot = 0; slot < (field.hasSlots() ? ((List<?>) whole).size() : 1); slot++) {
      LinkCell cell = (LinkCell) (field.hasSlots() ? ((List<?>) whole).get(slot) : whole);
      if (cell == null
          || cell.holder != holder
          || cell.field != field
          || (cell.place == null && valueOf(cell) != null)) {
        return false;
      }
    }
    return true;
  }

  /** The address or else the target of each link of a field, with null for the empty ones. */
  public static @Nullable Object[] valuesOf(FieldPlace field, Object holder) {
    Object whole = field.get(holder);
    @Nullable Object[] values =
        field.hasSlots() ? Containers.elements(whole) : new Object[] {whole};
    for (int i = 0; i < values.length; i++) {
      Object cell = values[i];
      values[i] = cell == null ? null : valueOf((LinkCell) cell);
    }
    return values;
  }

  /** Leaves a field, which has no rows, with so many empty links. A single one always has one. */
  public static void reset(FieldPlace field, Object holder, int length) {
    if (field.hasSlots()) {
      listOf(field, holder, true).clear();
    }
    for (int slot = 0; slot < (field.hasSlots() ? length : 1); slot++) {
      LinkCell cell = own(field, holder, slot);
      cell.target = null;
      cell.address = null;
    }
  }

  static void assignLike(FieldPlace field, Object holder, @Nullable Object[] links) {
    reset(field, holder, links.length);
    for (int slot = 0; slot < links.length; slot++) {
      LinkCell source = (LinkCell) links[slot];
      if (source != null) {
        own(field, holder, slot).lead(source.target, source.target == null ? source.address : null);
      }
    }
  }

  private static @Nullable Object valueOf(LinkCell cell) {
    return cell.address != null ? cell.address : cell.target;
  }

  static int size(FieldPlace field, Object holder) {
    return field.hasSlots() ? listOf(field, holder, false).size() : 1;
  }

  static @Nullable LinkCell at(FieldPlace field, Object holder, int slot) {
    Object whole = field.get(holder);
    return (LinkCell)
        (!field.hasSlots()
            ? whole
            : slot < Containers.length(whole) ? Containers.element(whole, slot) : null);
  }

  /** The link in a slot. One is made if there is none, or if another place has that one too. */
  static LinkCell own(FieldPlace field, Object holder, int slot) {
    LinkCell cell = at(field, holder, slot);
    if (cell == null || isElsewhere(cell, field, holder, slot)) {
      LinkCell fresh = new Link<>();
      if (cell != null) {
        fresh.target = cell.target;
        fresh.address = cell.address;
      }
      store(field, holder, slot, fresh);
      cell = fresh;
    } else if (cell.holder != holder || cell.field != field) {
      cell.place = null;
      cell.isLeftOver = false;
    }
    cell.holder = holder;
    cell.field = field;
    return cell;
  }

  private static boolean isElsewhere(LinkCell cell, FieldPlace field, Object holder, int slot) {
    if (cell.holder == null || cell.field == null) {
      return false;
    } else if (cell.holder != holder || cell.field != field) {
      return slotOf(cell.field, cell.holder, cell, 0) >= 0;
    }
    int known = cell.place == null ? slot : slotOf(field, holder, cell, cell.place.slot);
    return known != slot;
  }

  private static void store(FieldPlace field, Object holder, int slot, LinkCell cell) {
    if (!field.hasSlots()) {
      field.set(holder, cell);
      return;
    }
    List<Object> list = listOf(field, holder, true);
    while (list.size() <= slot) {
      list.add(new Link<>());
    }
    list.set(slot, cell);
    if (at(field, holder, slot) != cell) {
      field.set(holder, list); // The getter hands out copies.
    }
  }

  @SuppressWarnings("unchecked") // The processor has checked that it is a list of links.
  private static List<Object> listOf(FieldPlace field, Object holder, boolean toChange) {
    List<Object> list = (List<Object>) field.get(holder);
    if (list == null || (toChange && !(list instanceof ArrayList) && !field.field.isFinal())) {
      list = list == null ? new ArrayList<>() : new ArrayList<>(list);
      field.set(holder, list);
    }
    return list;
  }

  static @Nullable String keyOf(FieldPlace field, Object holder, LinkCell cell) {
    int slot =
        slotOf(field, holder, cell, cell.place == null ? Integer.MAX_VALUE : cell.place.slot);
    return slot < 0 ? null : field.hasSlots() ? SlotPlace.key(field, slot) : field.key();
  }

  /** Where a field has a link, or -1. The search spreads from the slot where it was. */
  static int slotOf(FieldPlace field, Object holder, LinkCell cell, int near) {
    Object whole = field.get(holder);
    if (!field.hasSlots()) {
      return whole == cell ? 0 : -1;
    }
    int size = Containers.length(whole);
    int start = Math.min(near, size - 1);
    for (int step = 0; step < size; step++) {
      if (start - step >= 0 && Containers.element(whole, start - step) == cell) {
        return start - step;
      } else if (start + step < size && Containers.element(whole, start + step) == cell) {
        return start + step;
      }
    }
    return -1;
  }
}
