/**
 * The Gradle plugin {@code dev.scenelink}. A build uses it through the extension {@code sceneLink}
 * and the names of its tasks.
 */
package dev.scenelink.gradle;
