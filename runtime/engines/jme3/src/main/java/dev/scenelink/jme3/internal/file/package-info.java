/**
 * Reads and writes {@code .j3o} files, and refuses a save that would lose or copy something. It
 * uses {@code internal.graph}, the runtime and {@code scenelink-io}. Not API.
 */
package dev.scenelink.jme3.internal.file;
