module dev.scenelink.runtime {
  requires transitive dev.scenelink.annotations;

  exports dev.scenelink.runtime;
  exports dev.scenelink.runtime.adapter;
  exports dev.scenelink.runtime.generated;
  exports dev.scenelink.runtime.internal.place to
      dev.scenelink.levels,
      dev.scenelink.scenes;

  uses dev.scenelink.runtime.generated.LinkEntry;
}
