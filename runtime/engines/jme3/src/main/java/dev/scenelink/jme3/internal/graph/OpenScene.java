package dev.scenelink.jme3.internal.graph;

import com.jme3.util.clone.Cloner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the adapter knows of a scene beside the runtime's model, until the scene has left. */
public final class OpenScene {
  /** Whether it is a level, whose objects only its spawners can make again. */
  public boolean isLevel;

  /** What clones the nodes that have moved here from each other level, while the scene loads. */
  public final Map<Object, Cloner> cloners = new HashMap<>();

  /** Whether the game has asked for it to be unloaded in the background. */
  public boolean isLeaving;

  /** Whether the load has added or removed spatials in a way that the tags do not show. */
  boolean needsComparing;

  /** Whether it is whole, so that its graph can be compared with its model. */
  boolean isWhole;

  boolean isShown;

  /** Whether its objects have been loaded before. */
  boolean isResumed;

  /** Whether its graph or its user data is no longer that of its file. */
  boolean hasChanged;

  /** The spatials that go below other parents when it enters. */
  final List<KeptTransforms.Adopted> adopted = new ArrayList<>(0);

  @Nullable Comparison comparison;
  @Nullable Departure departure;
}
