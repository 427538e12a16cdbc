package dev.scenelink.canonicalizer.internal.text;

/**
 * One document of a file, with its body not yet parsed.
 *
 * @param stripped whether the header says that the document stands for an object of a prefab
 * @param line the line of the header, counted from 1
 * @param body all lines after the header, with LF line endings
 */
public record Frame(long classId, long id, boolean stripped, int line, String body) {}
