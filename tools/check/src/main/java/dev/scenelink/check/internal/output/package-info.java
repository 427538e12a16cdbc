/** Writes a survey as JSON, for Graphviz, and as a map. It may use only the model. */
package dev.scenelink.check.internal.output;
