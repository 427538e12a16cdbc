/**
 * The progress as data and as text: what play has changed about the objects of files. It may use
 * {@code table} and all that that may use.
 */
package dev.scenelink.runtime.internal.progress;
