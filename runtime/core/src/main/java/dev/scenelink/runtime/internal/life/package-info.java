/**
 * The life of a scene: the one job that loads it, the one that unloads it, visits while it is away,
 * and the calls that start, resume and end a game. It may use every other internal package.
 */
package dev.scenelink.runtime.internal.life;
