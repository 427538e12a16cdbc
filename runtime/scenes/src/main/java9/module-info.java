module dev.scenelink.scenes {
  requires transitive dev.scenelink.runtime;
  requires transitive dev.scenelink.io;
  requires dev.scenelink.canonicalizer;
  requires org.snakeyaml.engine;

  exports dev.scenelink.scenes;
  exports dev.scenelink.scenes.internal.check to
      dev.scenelink.check;
  exports dev.scenelink.scenes.internal.files to
      dev.scenelink.ashley;
  exports dev.scenelink.scenes.internal.format to
      dev.scenelink.ashley;
  exports dev.scenelink.scenes.internal.graph to
      dev.scenelink.ashley;
  exports dev.scenelink.scenes.internal.survey to
      dev.scenelink.check;

  uses dev.scenelink.scenes.internal.survey.OtherFormats;
}
