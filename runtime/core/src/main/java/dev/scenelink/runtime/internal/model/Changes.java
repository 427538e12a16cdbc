package dev.scenelink.runtime.internal.model;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.table.TableOwner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the model of a scene tells the rest of the runtime, once its load has begun. */
public interface Changes {
  /** Throws unless this is the manager's thread. */
  void checkThread();

  /** Called before an object joins the model, since a pool may have recycled it. */
  void joining(Object object);

  /** An object or a part has joined the model. */
  void added(Node node);

  /** These objects and parts have left the model. The first is the one that the others were on. */
  void removed(List<Node> nodes, boolean emptyFields);

  /** The same have changed scenes, or the first is a part that has changed its whole. */
  void moved(List<Node> nodes, LoadedScene from, Node formerWhole);

  /** Whether it is enabled or hidden has changed. */
  void switched(Node node);

  /** The links to an object are to choose among its parts again. */
  void partsChanged(Node whole);

  /** Its note has changed. */
  void noted(Node whole);

  /** Gives a row to an object of a registered scene, under the ID that its origin gives it. */
  void provide(Node node, LinkId id);

  /** Gives a row to the landmark with an ID, and returns whether the scene has one. */
  boolean provideLandmark(LoadedScene scene, LinkId id);

  /** See {@link LiveScene#records}. */
  List<LinkRecord> recordsOf(LoadedScene scene);

  /** See {@link LiveScene#recordOf}. */
  @Nullable LinkRecord recordOf(LoadedScene scene, Object object);

  /** See {@link TableOwner#choose}. */
  @Nullable LinkId choose(LoadedScene scene, LinkId shared, Place place);
}
