/**
 * Links between the {@code .j3o} scenes of a jMonkeyEngine game. Attach a {@link
 * dev.scenelink.jme3.SceneLinkState}, and load, unload and save scenes through it.
 */
package dev.scenelink.jme3;
