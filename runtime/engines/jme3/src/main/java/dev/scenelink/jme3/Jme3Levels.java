package dev.scenelink.jme3;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.Spatial;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.LevelSettings;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.Spawner;
import java.util.Collections;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Loads the {@code .glb} and {@code .gltf} files that Blender exports as scenes of a {@link
 * SceneLinkState}. It needs {@code scenelink-levels}, and {@code jme3-plugins} for the meshes.
 *
 * <p>Every node of a file can be a target, and its controls are its parts. Before a level is
 * linked, the spawner of each node's type may return one of these, or a list of them:
 *
 * <ul>
 *   <li>a {@code Control}, which is added to the node;
 *   <li>a {@code Light}, which lights the whole level and is a part of the node;
 *   <li>a {@code Spatial}, which takes the node's place, name and children.
 * </ul>
 *
 * <p>{@code Level.scene(Node.class)} is a level's root.
 */
public final class Jme3Levels {
  private Jme3Levels() {}

  /** Levels that are found by the application's asset manager, and known by their asset names. */
  public static Levels of(SceneLinkState state) {
    LevelFiles assets = new AssetFiles(state.assets);
    return of(state, LevelProject.open(assets, "", Collections.emptyList(), LevelSettings.none()));
  }

  /**
   * The levels of a project. The path of a glTF file from its folder must be its asset name. An
   * object of Tiled or LDtk that has a spawner starts as an empty node at its place, in the
   * editor's own units.
   */
  public static Levels of(SceneLinkState state, LevelProject project) {
    return new Levels(project, state.graph.links, new NodeLevel(state));
  }

  /** A spawner that is given the node too, as to make a collision shape from its mesh. */
  public static Spawner withSpatial(BiFunction<LevelObject, Spatial, @Nullable Object> spawner) {
    return new NodeLevel.SpatialSpawner(requireNonNull(spawner, "spawner"));
  }
}
