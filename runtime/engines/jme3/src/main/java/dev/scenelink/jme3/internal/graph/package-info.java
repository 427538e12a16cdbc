/**
 * The scene graph as the runtime sees it: what the game has changed in it, where its objects come
 * from, and the user data that holds their records. It uses only the engine and the runtime. Not
 * API.
 */
package dev.scenelink.jme3.internal.graph;
