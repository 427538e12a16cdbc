module dev.scenelink.canonicalizer {
  requires static directory.watcher;
  requires static org.slf4j;

  exports dev.scenelink.canonicalizer;
  exports dev.scenelink.canonicalizer.internal.text to
      dev.scenelink.scenes;
}
