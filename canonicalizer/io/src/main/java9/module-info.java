module dev.scenelink.io {
  exports dev.scenelink.io;
}
