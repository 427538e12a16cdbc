/**
 * The {@code .scene} format: reads bytes into a scene and writes a scene as bytes. It may use
 * {@code yaml}, {@code graph} and {@code values}.
 */
package dev.scenelink.scenes.internal.format;
