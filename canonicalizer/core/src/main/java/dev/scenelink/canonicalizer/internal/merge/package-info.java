/**
 * Merges two versions of a file that have a common base. A merge always settles its disputes for
 * one side, the winner, and gives a sound file. Conflict markers are made by merging once for each
 * side, and marking where the two results differ. Disputes that span fields or documents, such as
 * an index and its list, are found first, and the loser's part in them is taken back.
 *
 * <p>This package is not API. It may use {@code arrays}, {@code text}, {@code ids}, {@code value},
 * {@code objects} and {@code match}.
 */
package dev.scenelink.canonicalizer.internal.merge;
