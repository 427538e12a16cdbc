/**
 * What every format is read into, and the rules for links that name their target by ID. It knows no
 * format and uses only the runtime, so both {@code scenes} and {@code check} can build on it.
 */
package dev.scenelink.check.internal.model;
