/**
 * Links between the {@code .j3o} scenes of a jMonkeyEngine game. Attach a {@link
 * dev.scenelink.jme3.SceneLinkState}, and load, unload and save scenes through it.
 *
 * <p>{@code Jme3Links} is the generated entry, for a manager that is given its entries by name. The
 * {@code _SceneProxy} classes are generated too, and are not API.
 */
package dev.scenelink.jme3;
