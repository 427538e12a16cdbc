/**
 * Links between scenes of artemis-odb entities. Add a {@link dev.scenelink.artemis.SceneLinkSystem}
 * to the world, and load and save through it.
 */
package dev.scenelink.artemis;
