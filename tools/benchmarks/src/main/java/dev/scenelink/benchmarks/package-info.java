/** Runs every benchmark and prints one table of ratios. Each subpackage measures one part. */
package dev.scenelink.benchmarks;
