/** Links, beside what a programmer would write by hand for the same behaviour. */
package dev.scenelink.benchmarks.links;
