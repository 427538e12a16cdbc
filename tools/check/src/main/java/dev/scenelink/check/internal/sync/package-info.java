/** Writes the game's classes into the editors' projects. It may use the classes and the search. */
package dev.scenelink.check.internal.sync;
