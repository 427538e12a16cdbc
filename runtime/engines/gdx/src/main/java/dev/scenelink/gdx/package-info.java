/**
 * Levels in a libGDX game: read from its {@code FileHandle}s, and owned by its {@code
 * AssetManager}.
 */
package dev.scenelink.gdx;
