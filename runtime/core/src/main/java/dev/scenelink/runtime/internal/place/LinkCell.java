package dev.scenelink.runtime.internal.place;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.Landmark;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The state of a {@code Link}, which the runtime writes and games cannot see. */
public abstract class LinkCell {
  transient @Nullable Object target;
  transient @Nullable LinkAddress address;

  /** The field that has this link, once the runtime has seen it there. */
  transient @Nullable FieldPlace field;

  transient @Nullable Object holder;
  transient @Nullable Host host;

  /** The place of its row, while it has one. */
  transient @Nullable LinkPlace place;

  /** Whether its address is only what remains from a scene that has unloaded. */
  transient boolean isLeftOver;

  protected LinkCell() {}

  protected final @Nullable Object target() {
    return target;
  }

  protected final @Nullable LinkAddress destination() {
    if (address == null && target instanceof Landmark) {
      return ((Landmark) target).address();
    }
    return address != null || target == null || host == null ? address : host.addressOf(target);
  }

  protected final void lead(@Nullable Object newTarget, @Nullable LinkAddress newAddress) {
    isLeftOver = false;
    String key =
        field == null || holder == null || host == null
            ? null
            : LinkCells.keyOf(field, holder, this);
    if (key == null
        || !requireNonNull(host).lead(requireNonNull(holder), key, newTarget, newAddress)) {
      target = newTarget;
      address = newAddress;
    }
  }

  protected final boolean visitTarget(Consumer<Object> action) {
    if (target != null) {
      action.accept(target);
      return true;
    } else if (address == null) {
      return false;
    } else if (host == null || field == null) {
      throw new LinkException(
          "This link to "
              + address
              + " has never been in a scene, so it knows no manager. Add its holder to one, or call"
              + " the manager's visit.");
    }
    host.review(address);
    return address != null && host.visit(address, field.field.targetType(), action);
  }

  /** What a link asks of its manager. */
  public interface Host {
    /**
     * Ends a place's link, and makes one to the target or the address, if there is either.
     *
     * @return false if no link can be made yet, so that the value is only to be kept
     */
    boolean lead(Object holder, String key, @Nullable Object target, @Nullable LinkAddress address);

    /** The address of an object, or null if it is in no scene. */
    @Nullable LinkAddress addressOf(Object target);

    /** Reads the file that an address leads into. An edit of it may redirect the links there. */
    void review(LinkAddress address);

    boolean visit(LinkAddress address, Class<?> type, Consumer<Object> action);
  }
}
