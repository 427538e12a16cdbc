/**
 * Runs one compilation: what is planned and written in each round, and the entry that reaches it
 * all. A compiler's reader implements {@link dev.scenelink.processor.internal.rounds.HostCompiler}
 * and drives {@link dev.scenelink.processor.internal.rounds.Rounds}. This package uses {@code
 * declared}, {@code model}, {@code rules} and {@code write}.
 */
package dev.scenelink.processor.internal.rounds;
