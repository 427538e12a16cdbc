/**
 * Checks and draws the links of a game's scenes, whichever editor or engine wrote them, without the
 * game's classes. Start at {@link dev.scenelink.check.Check}.
 */
package dev.scenelink.check;
