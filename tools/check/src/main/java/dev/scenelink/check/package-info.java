/**
 * Checks and draws the links of a game's scenes, whichever editor or engine wrote them, without
 * running the game. Start at {@link dev.scenelink.check.Check}. {@link dev.scenelink.check.Sync}
 * gives the editors the game's classes.
 */
package dev.scenelink.check;
