/** How the time of a check grows with the size of a game. */
package dev.scenelink.benchmarks.check;
