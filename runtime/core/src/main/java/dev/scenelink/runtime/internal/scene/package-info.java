/**
 * Keeps links and the progress right while scenes are loaded: IDs, assigned fields, and objects
 * that come, move and go. It may use {@code model} and all that that may use.
 */
package dev.scenelink.runtime.internal.scene;
