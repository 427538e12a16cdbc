/** What the annotation processor adds to a build. */
package dev.scenelink.benchmarks.processor;
