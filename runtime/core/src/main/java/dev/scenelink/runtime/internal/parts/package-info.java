/**
 * Tables in which our own adapters find the owner of a plain object, such as a component, at a cost
 * that does not grow with the world. It uses no other internal package.
 */
package dev.scenelink.runtime.internal.parts;
