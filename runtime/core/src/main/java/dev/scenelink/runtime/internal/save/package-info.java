/**
 * Saving scenes: what refuses a save, the order of the writes, and emptying fields for their
 * length. It may use {@code scene} and all that that may use.
 */
package dev.scenelink.runtime.internal.save;
