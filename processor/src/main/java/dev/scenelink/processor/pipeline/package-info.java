/**
 * What the processor shares with the readers in its subpackages. It is public for them alone, and
 * may change in any release.
 */
package dev.scenelink.processor.pipeline;
