/**
 * Decides whether a scene's file may be replaced. It may use {@code format} and the packages that
 * {@code format} uses.
 */
package dev.scenelink.scenes.internal.files;
