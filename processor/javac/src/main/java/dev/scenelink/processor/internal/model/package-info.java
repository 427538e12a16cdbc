/**
 * Plans: small records that say what to generate. The rules make them and the writers turn them
 * into source. They hold names only, so they outlive a round. This package uses no other package of
 * the processor.
 */
package dev.scenelink.processor.internal.model;
