/**
 * Keeps link fields pointing at their targets. A game talks to {@link
 * dev.scenelink.runtime.CrossSceneReferenceManager}.
 */
package dev.scenelink.runtime;
