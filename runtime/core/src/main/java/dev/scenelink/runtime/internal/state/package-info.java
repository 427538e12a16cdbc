/**
 * The values of {@code @Saved} fields: what they were at a spawn, whether they have changed, and
 * their text in the progress. It uses no other internal package.
 */
package dev.scenelink.runtime.internal.state;
