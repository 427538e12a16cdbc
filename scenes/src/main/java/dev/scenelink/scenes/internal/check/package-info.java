/**
 * Checks the links among files without the game's classes. It may use every other internal package.
 */
package dev.scenelink.scenes.internal.check;
