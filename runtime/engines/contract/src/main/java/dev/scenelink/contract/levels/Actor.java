package dev.scenelink.contract.levels;

import dev.scenelink.levels.model.LevelPlace;
import dev.scenelink.runtime.Link;
import org.jspecify.annotations.Nullable;

/**
 * An engine's component or control, with the link fields {@code friend}, {@code far} and {@code
 * exit}, and the {@code @Saved} field {@code health}.
 */
public interface Actor {
  /** What the tests keep about it, which is neither linked nor saved. */
  StringBuilder name();

  /** Its saved field. */
  int health();

  /** Assigns the saved field. */
  void health(int health);

  /** Its plain link field. */
  @Nullable Actor friend();

  /** Assigns the plain link field. */
  void friend(@Nullable Actor friend);

  /** Its link to an actor. */
  Link<Actor> far();

  /** Its link to a map. */
  Link<LevelPlace> exit();
}
