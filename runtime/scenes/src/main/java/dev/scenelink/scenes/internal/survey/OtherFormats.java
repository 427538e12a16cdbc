package dev.scenelink.scenes.internal.survey;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The readers of every format but {@code .scene}. {@code SceneCheck} looks this up as a service, so
 * a game carries them only if it has {@code scenelink-check}.
 */
public interface OtherFormats {
  /** Reads the files that it knows into a survey, and returns the rest. */
  List<Path> read(List<Path> files, Survey survey) throws IOException;
}
