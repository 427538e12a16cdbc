/**
 * Spawns the game's {@code @LevelType} classes, and fills their {@code @LevelProperty} fields,
 * through generated code.
 */
package dev.scenelink.levels.internal.typed;
