/**
 * Links between scenes of Ashley entities. Add a {@link dev.scenelink.ashley.SceneLinkSystem} to
 * the engine. {@link dev.scenelink.ashley.SceneFiles} saves and loads the scenes, and is the only
 * part that needs {@code scenelink-scenes}.
 */
package dev.scenelink.ashley;
