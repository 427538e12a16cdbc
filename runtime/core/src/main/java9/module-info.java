module dev.scenelink.runtime {
  requires transitive dev.scenelink.annotations;

  exports dev.scenelink.runtime;
  exports dev.scenelink.runtime.generated;
  exports dev.scenelink.runtime.internal.place to
      dev.scenelink.scenes;
  exports dev.scenelink.runtime.internal.parts to
      dev.scenelink.scenes,
      dev.scenelink.ashley;

  uses dev.scenelink.runtime.generated.LinkEntry;
}
