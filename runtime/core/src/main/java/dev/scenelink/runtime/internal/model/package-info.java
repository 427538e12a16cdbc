/**
 * The one model of a scene, whatever its engine: its objects and their parts, its tables, and its
 * state. It may use {@code link} and all that that may use.
 */
package dev.scenelink.runtime.internal.model;
