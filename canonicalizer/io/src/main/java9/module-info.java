module dev.scenelink.io {
  requires static transitive dev.scenelink.runtime;

  exports dev.scenelink.io;
}
