/**
 * A small jMonkeyEngine game. Start with {@link dev.scenelink.samples.jme3.LeverControl}, which has
 * the links, and {@link dev.scenelink.samples.jme3.Castle}, which has the set-up.
 */
package dev.scenelink.samples.jme3;
