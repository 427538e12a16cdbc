/**
 * What a scene keeps out of its users' sight, and the one way in which the other internal packages
 * reach it. It may use {@code yaml}.
 */
package dev.scenelink.scenes.internal.graph;
