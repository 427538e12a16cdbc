package dev.scenelink.benchmarks;

import java.nio.file.Path;

/** The benchmarks of one part of SceneLink. */
public interface Section {
  /** {@code scratch} is an empty folder, which is deleted afterwards. */
  void measure(Figures figures, Path scratch) throws Exception;
}
