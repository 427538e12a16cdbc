package dev.scenelink.check.internal.output;

/** A point of the drawing. */
record Point(double x, double y) {}
