/** Loads and saves one level as a {@code .scene} file, and with libGDX's {@code Json}. */
package dev.scenelink.benchmarks.scenes;
