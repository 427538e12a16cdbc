package dev.scenelink.runtime.internal.place;

/** Takes the failures that happen in the holders of one scene, where no caller could be told. */
public interface DefectReporter {
  void report(Object holder, String key, Defect defect);
}
