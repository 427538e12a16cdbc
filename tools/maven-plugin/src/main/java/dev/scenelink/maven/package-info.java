/** The Maven goals {@code scenelink:canonicalize} and {@code scenelink:check}. */
package dev.scenelink.maven;
