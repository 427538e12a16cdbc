package dev.scenelink.processor.codec;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * What one generated class reads and writes.
 *
 * @param values the value classes that {@code main} holds, at any depth
 */
record CodecFile(ClassName name, SavedClass main, List<SavedClass> values) {}
