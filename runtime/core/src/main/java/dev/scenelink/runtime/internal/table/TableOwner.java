package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.internal.place.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the tables of a scene can ask of its model. */
public interface TableOwner {
  /** The numbers by which the scene's {@code int} fields refer to objects. */
  Handles handles();

  /** The parts of an object of the scene. */
  List<Object> partsOf(Object target);

  /**
   * Gives a row to the object that has this ID by its origin alone. Returns whether there is one.
   */
  boolean provide(LinkId id);

  /** Among the objects that share an ID, the own ID of the one that fits a place, or null. */
  @Nullable LinkId choose(LinkId shared, Place place);

  /** Called when play has given a holder's place a row, and when a place has lost its row. */
  void rowChanged(Object holder, Place place, boolean hasRow);

  /** A better reason than a mistake in the build for a holder to have no link fields, or null. */
  @Nullable String whyNoLinks(Object holder);

  /** Names an object for a message. It never throws. */
  String describe(Object object);
}
