/**
 * Levels in a libGDX game: read from its {@code FileHandle}s, owned by its {@code AssetManager},
 * and given in its shapes, units and maps.
 */
package dev.scenelink.gdx;
