module dev.scenelink.canonicalizer {
  requires dev.scenelink.io;
  requires static directory.watcher;
  requires static org.slf4j;

  exports dev.scenelink.canonicalizer;
  exports dev.scenelink.canonicalizer.internal.files to
      dev.scenelink.check;
  exports dev.scenelink.canonicalizer.internal.ids to
      dev.scenelink.scenes;
  exports dev.scenelink.canonicalizer.internal.text to
      dev.scenelink.scenes,
      dev.scenelink.check;
}
