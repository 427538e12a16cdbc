/**
 * Turns a level's objects and references into the game's objects and the runtime's records. It uses
 * the readers' packages and {@code engine}.
 */
package dev.scenelink.levels.internal.play;
