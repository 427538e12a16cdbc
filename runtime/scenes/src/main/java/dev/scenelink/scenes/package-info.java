/**
 * A scene graph and its text files, for games whose engine has none. Start at {@link
 * dev.scenelink.scenes.Scenes}, which creates, loads and saves scenes and keeps their links right.
 */
package dev.scenelink.scenes;
