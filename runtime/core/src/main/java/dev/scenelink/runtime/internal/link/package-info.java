/**
 * Where links are paired with their targets: batches, events, and the diagnosis of what is not
 * resolved. It may use {@code table} and {@code place}.
 */
package dev.scenelink.runtime.internal.link;
