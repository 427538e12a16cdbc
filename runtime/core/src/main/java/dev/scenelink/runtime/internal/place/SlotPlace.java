package dev.scenelink.runtime.internal.place;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import org.jspecify.annotations.Nullable;

/** One slot of an array or list. Its index follows the edits that game code makes. */
public final class SlotPlace extends Place {
  /** What an abandoned slot seems to hold, which ends its link as any other value would. */
  private static final Object SOMETHING_ELSE = new Object();

  public final SlotList list;
  int index;

  /** The row of its link, and its position among those of its list. */
  public int row;

  int position;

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

  /**
   * This slot, sharing what another place has seen of the list, if that is one of its slots too.
   */
  public SlotPlace inListOf(@Nullable Place other) {
    boolean sibling = other instanceof SlotPlace && ((SlotPlace) other).list.isSameField(list);
    return sibling ? new SlotPlace(((SlotPlace) requireNonNull(other)).list, index) : this;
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
  public boolean accepts(Object value) {
    return list.field.accepts(value);
  }
}
