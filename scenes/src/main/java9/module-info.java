module dev.scenelink.scenes {
  requires transitive dev.scenelink.runtime;
  requires dev.scenelink.canonicalizer;
  requires org.snakeyaml.engine;

  exports dev.scenelink.scenes;
  exports dev.scenelink.scenes.generated;
}
