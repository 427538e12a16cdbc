package dev.scenelink.runtime.internal.place;

import dev.scenelink.runtime.LinkException;
import org.jspecify.annotations.Nullable;

/** One slot of an array or list. Its index follows the edits that game code makes. */
public final class SlotPlace extends Place {
  /** What an abandoned slot seems to hold, which ends its link as any other value would. */
  private static final Object SOMETHING_ELSE = new Object();

  public final SlotList list;
  int index;

  /** Whether game code has removed or replaced what this slot stood for. */
  boolean abandoned;

  SlotPlace(SlotList list, int index) {
    super(list.field.holderListens, false, list.field.optional);
    this.list = list;
    this.index = index;
  }

  public static String key(FieldPlace field, int index) {
    return field.key() + '[' + index + ']';
  }

  /** Whether the container is long enough to have this slot. */
  public boolean exists() {
    return list.has(index);
  }

  /** A place for the same slot, which outlives this one's retirement. */
  public SlotPlace twin() {
    SlotPlace twin = abandoned ? new SlotPlace(list, index) : list.add(index);
    twin.abandoned = abandoned;
    return twin;
  }

  @Override
  public String key() {
    return key(list.field, index);
  }

  @Override
  public @Nullable Object get(Object holder) {
    list.catchUp();
    return abandoned ? SOMETHING_ELSE : list.seen(index);
  }

  @Override
  public void set(Object holder, @Nullable Object value) {
    if (value != null && misfit(value) != null) {
      throw new LinkException("A list would take any object, so its type is checked here.");
    }
    list.catchUp();
    list.write(index, value);
  }

  @Override
  public @Nullable Defect misfit(Object target) {
    return list.field.misfit(target);
  }

  @Override
  public @Nullable Defect defect(Object holder) {
    list.catchUp();
    return list.defect();
  }

  @Override
  public void retire() {
    list.remove(this);
  }

  @Override
  public boolean accepts(Object value) {
    return list.field.accepts(value);
  }
}
