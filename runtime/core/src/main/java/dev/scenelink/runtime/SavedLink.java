package dev.scenelink.runtime;

import dev.scenelink.runtime.internal.place.SlotRules;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One link as it is stored with its holder: this field wants that ID, in that scene. */
public final class SavedLink {
  private final String field;
  private final String scene;
  private final LinkId target;

  /** See {@link #field} for the forms of a field's name. */
  public SavedLink(String field, String scene, LinkId target) {
    this.field = Objects.requireNonNull(field, "field");
    this.scene = Objects.requireNonNull(scene, "scene");
    this.target = Objects.requireNonNull(target, "target");
  }

  /**
   * A field ({@code door}), a slot ({@code doors[2]}), a weak field ({@code com.game.Lever#door})
   * or a proxy's id and route ({@code timeline:Camera track}), where the route is any text.
   */
  public String field() {
    return field;
  }

  /** {@link #field} without its slot: {@code doors} for {@code doors[2]}. */
  public String fieldName() {
    return SlotRules.nameOf(field);
  }

  /** The slot that {@link #field} names, or -1 if it names none that a list can have. */
  public int slot() {
    return SlotRules.slotOf(field);
  }

  /** The id of the target's scene. */
  public String scene() {
    return scene;
  }

  /** The target's ID. */
  public LinkId target() {
    return target;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof SavedLink)) {
      return false;
    }
    SavedLink link = (SavedLink) other;
    return field.equals(link.field) && scene.equals(link.scene) && target.equals(link.target);
  }

  @Override
  public int hashCode() {
    return Objects.hash(field, scene, target);
  }

  @Override
  public String toString() {
    return field + " -> " + target + " in " + scene;
  }
}
