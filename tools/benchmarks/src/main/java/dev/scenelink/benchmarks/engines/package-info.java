/** The built-in scenes and each adapter, through the calls that a game makes. */
package dev.scenelink.benchmarks.engines;
