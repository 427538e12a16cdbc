/**
 * Links between scenes of Ashley entities. Add a {@link dev.scenelink.ashley.SceneLinkSystem} to
 * the engine. {@link dev.scenelink.ashley.SceneFiles} saves and loads the scenes, and is the only
 * part that needs {@code scenelink-scenes}. {@link dev.scenelink.ashley.AshleyLevels} loads a
 * designer's levels, and is the only part that needs {@code scenelink-levels}.
 */
package dev.scenelink.ashley;
