/** From a Tiled file to linked objects, beside what a libGDX game does without SceneLink. */
package dev.scenelink.benchmarks.loading;
