/**
 * The annotation processor. Builds find it as a service, and nothing in this module is API.
 *
 * <p>Readers turn annotated classes into small records and report what is wrong with them. Writers
 * turn those records into a companion beside each class, and one entry that reaches them all.
 */
package dev.scenelink.processor;
