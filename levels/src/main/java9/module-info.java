module dev.scenelink.levels {
  requires transitive dev.scenelink.runtime;
  requires com.fasterxml.jackson.core;
  requires java.xml;

  exports dev.scenelink.levels;
  exports dev.scenelink.levels.model;
}
