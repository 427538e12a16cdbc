/**
 * What a level editor's files say, in the same terms for LDtk, Tiled and glTF. All of it is
 * immutable, and may be read on any thread. Games implement only {@link
 * dev.scenelink.levels.model.LevelFiles}; the other interfaces may gain methods.
 */
package dev.scenelink.levels.model;
