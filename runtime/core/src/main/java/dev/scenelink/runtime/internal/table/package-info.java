/**
 * Where links are stored: the rows of locators and resolvers, and the index that finds them by ID.
 * It may use {@code place}.
 */
package dev.scenelink.runtime.internal.table;
