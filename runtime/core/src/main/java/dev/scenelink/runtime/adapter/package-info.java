/**
 * What only an engine's adapter needs. Games use nothing here, and it may change in any release.
 *
 * <p>The runtime owns the model of each scene: a {@link dev.scenelink.runtime.adapter.LiveScene}
 * and its {@link dev.scenelink.runtime.adapter.Member}s. An adapter reports to that model what the
 * game does, implements {@link dev.scenelink.runtime.adapter.SceneEngine} to put objects into its
 * engine, and loads and unloads through {@link dev.scenelink.runtime.adapter.LinkedScenes}.
 */
package dev.scenelink.runtime.adapter;
