/**
 * Keeps the references between the files of a project whole. {@code Guards} leaves a file alone if
 * others depend on its IDs, and {@code ReferenceUpdate} rewrites those others in one {@code
 * Transaction}.
 *
 * <p>This package is not API. It may use {@code git}, {@code files}, {@code match}, {@code
 * objects}, {@code ids}, {@code text} and {@code arrays}.
 */
package dev.scenelink.canonicalizer.internal.project;
