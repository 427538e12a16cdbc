/**
 * Keeps link fields pointing at their targets. A game talks to {@link
 * dev.scenelink.runtime.CrossSceneReferenceManager}. An engine's adapter implements {@link
 * dev.scenelink.runtime.SceneEngine} and drives {@link dev.scenelink.runtime.LinkedScenes}.
 */
package dev.scenelink.runtime;
