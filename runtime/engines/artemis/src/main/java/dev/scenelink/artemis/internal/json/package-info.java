/**
 * The text of a scene's file: reading SceneLink's member of it, and putting artemis's output in an
 * order that does not depend on the world. It uses only libGDX's JSON classes and the runtime, so a
 * tool can read a file without artemis or the game. Not API.
 */
package dev.scenelink.artemis.internal.json;
