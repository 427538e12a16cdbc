/**
 * The loaded scenes of engines: reading and recording their links, saving them, and moving objects
 * between them. It may use {@code link}, {@code table} and {@code place}.
 */
package dev.scenelink.runtime.internal.scene;
