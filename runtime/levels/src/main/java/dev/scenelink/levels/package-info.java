/**
 * Links that a designer draws in LDtk, Tiled or Blender. A game starts at {@link
 * dev.scenelink.levels.Levels}, and a tool that only reads at {@link
 * dev.scenelink.levels.LevelProject}.
 */
package dev.scenelink.levels;
