/** Opening an editor's project, and streaming its levels. */
package dev.scenelink.benchmarks.levels;
