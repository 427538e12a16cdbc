/** The canonicalizer's speed, allocation and scaling, and the command's start-up and memory. */
package dev.scenelink.benchmarks.canonicalizer;
