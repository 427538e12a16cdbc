/** The engine of a game that has none. It uses only the model and {@code engine}. */
package dev.scenelink.levels.internal.plain;
