/** A world that remembers: idle frames, assigned fields, saved fields, the progress and visits. */
package dev.scenelink.benchmarks.play;
