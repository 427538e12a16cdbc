package dev.scenelink.runtime.internal.place;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import org.jspecify.annotations.Nullable;

/** A {@code Link} in a field or a list. Once it has a row, it follows that very link. */
public final class LinkPlace extends Place {
  /** What it seems to hold once its link has left the field, which ends the row. */
  private static final Object SOMETHING_ELSE = new Object();

  public final FieldPlace field;
  int slot;

  /** Whether game code has moved the link within its list since the scene was loaded or saved. */
  public boolean shifted;

  private @Nullable LinkCell cell;

  LinkPlace(FieldPlace field, int slot) {
    super(field.holderListens, false, field.optional);
    this.field = field;
    this.slot = slot;
  }

  /** By how many links the list must grow to have this one. */
  public int growth(Object holder) {
    return cell != null ? 0 : Math.max(0, slot + 1 - LinkCells.size(field, holder));
  }

  /** Called when its row is made, and whenever that leads to another address. */
  public void lead(Object holder, LinkAddress address) {
    if (cell == null) {
      cell = LinkCells.own(field, holder, slot);
    }
    cell.place = this;
    cell.isLeftOver = false;
    cell.address = address;
  }

  /** Called when its row ends. A link that has left the field keeps its address for the next. */
  public void end(Object holder) {
    if (cell != null && cell.place == this) {
      cell.place = null;
      cell.address = isThere(holder) ? null : cell.address;
    }
  }

  /** Called when its holder's scene has unloaded. The link can still be visited and followed. */
  public void detach() {
    if (cell != null && cell.place == this) {
      cell.place = null;
      cell.isLeftOver = true;
    }
  }

  private boolean isThere(Object holder) {
    LinkCell own = requireNonNull(cell);
    int now = LinkCells.slotOf(field, holder, own, slot);
    if (now >= 0 && now != slot) {
      slot = now;
      shifted = true;
    }
    return now >= 0;
  }

  @Override
  public long kind() {
    return field.kind;
  }

  @Override
  public int bit() {
    return field.hasSlots() ? 0 : field.bit();
  }

  @Override
  public String key() {
    if (!field.hasSlots()) {
      return field.key();
    }
    if (cell != null && cell.holder != null) {
      isThere(cell.holder);
    }
    return SlotPlace.key(field, slot);
  }

  @Override
  public @Nullable Object get(Object holder) {
    if (cell != null) {
      return cell.place == this && isThere(holder) ? cell.target : SOMETHING_ELSE;
    }
    LinkCell there = LinkCells.at(field, holder, slot);
    return there == null ? null : there.target;
  }

  @Override
  public void set(Object holder, @Nullable Object value) {
    if (value != null && !accepts(value)) {
      throw new LinkException("A link would take any object, so its type is checked here.");
    }
    LinkCell own = cell != null ? cell : LinkCells.own(field, holder, slot);
    own.target = value;
    own.address = own.place == null ? null : own.address;
  }

  @Override
  public @Nullable Defect misfit(Object target) {
    return field.misfit(target);
  }

  @Override
  public boolean accepts(Object value) {
    return field.accepts(value);
  }
}
