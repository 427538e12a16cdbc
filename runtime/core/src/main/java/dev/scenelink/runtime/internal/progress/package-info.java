/**
 * The progress as data and as text: what play has changed about scenes that are never written. It
 * may use {@code table}, {@code place} and {@code text}.
 */
package dev.scenelink.runtime.internal.progress;
