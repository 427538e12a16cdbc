package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.place.LinkCell;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A link field whose target is usually away, such as a portal's exit. Declare it as in
 * {@code @CrossSceneReference Link<Door> door}, or as a list of them. It is stored as a plain field
 * is.
 *
 * <p>The field is never null once its holder is in a scene. It belongs to the manager's thread.
 *
 * @param <T> the target, or the part of it that is wanted
 */
public final class Link<T> extends LinkCell {
  /** An empty link, for a list or for a holder that is in no scene yet. */
  public Link() {}

  /** The target while it is loaded and enabled, and otherwise null. */
  @SuppressWarnings("unchecked") // Only what fits the field is stored.
  public @Nullable T get() {
    return (T) target();
  }

  /**
   * Where the link leads, whether or not it waits. It is null if the link is empty, or its target
   * is in no scene.
   */
  public @Nullable LinkAddress address() {
    return destination();
  }

  /** Leads to a target from now on. Null ends the link. */
  public void set(@Nullable T target) {
    boolean isAddress = target instanceof LinkAddress;
    lead(isAddress ? null : target, isAddress ? (LinkAddress) target : null);
  }

  /** Leads to an address from now on, whether or not its scene is loaded. */
  public void setAddress(LinkAddress address) {
    lead(null, requireNonNull(address, "address"));
  }

  /**
   * Runs an action on the target, wherever that is. See {@link CrossSceneReferenceManager#visit}.
   *
   * @return false if the link is empty or its target is dead, so that nothing ran
   */
  @SuppressWarnings("unchecked") // As above.
  public boolean visit(Consumer<? super T> action) {
    return visitTarget((Consumer<Object>) requireNonNull(action, "action"));
  }

  @Override
  public String toString() {
    LinkAddress address = address();
    return address != null ? "link to " + address : get() != null ? "link" : "empty link";
  }
}
