/** jMonkeyEngine and artemis, through the calls that a game makes. */
package dev.scenelink.benchmarks.engines;
