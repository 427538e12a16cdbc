/**
 * Reads {@code .scene} files into the model of {@code survey}, and mends them, without the game's
 * classes. It may use every other internal package.
 */
package dev.scenelink.scenes.internal.check;
