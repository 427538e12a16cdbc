package dev.scenelink.benchmarks;

/** The benchmarks of one part of SceneLink. */
public interface Section {
  void measure(Figures figures) throws Exception;
}
