/**
 * The scene graph as the runtime sees it: which objects a scene has, which spatial each belongs to,
 * and the user data that holds their records. It uses only the engine and the runtime. Not API.
 */
package dev.scenelink.jme3.internal.graph;
