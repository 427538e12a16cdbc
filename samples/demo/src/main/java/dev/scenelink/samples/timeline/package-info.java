/** Stands for a third party's library: it has no annotations, and knows nothing of links. */
package dev.scenelink.samples.timeline;
