package dev.scenelink.runtime.adapter;

import dev.scenelink.runtime.LinkAddress;

/**
 * A target that is no member of its scene, such as a level itself or a cell of it. It is made by a
 * {@link SceneFinder} when a link first asks for it, and a link to it is a link to its address.
 */
public interface Landmark {
  /** Where it is. The address holds whether or not the scene is loaded. */
  LinkAddress address();
}
