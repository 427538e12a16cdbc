/**
 * The plugin's dependencies and tasks. Gradle needs their classes to be public, but they may change
 * in any release. Only {@link dev.scenelink.gradle.internal.SceneTools} may use SceneLink's other
 * modules, which exist only in the class loader of a task's work.
 */
package dev.scenelink.gradle.internal;
