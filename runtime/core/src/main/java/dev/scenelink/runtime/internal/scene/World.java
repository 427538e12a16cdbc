package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.adapter.SceneEngine;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.link.PublicValues;
import dev.scenelink.runtime.internal.model.Host;
import dev.scenelink.runtime.internal.model.SceneList;
import dev.scenelink.runtime.internal.place.LinkCell;
import java.util.List;

/** The parts of one manager that know of scenes' objects. */
public final class World {
  public final SceneList scenes = new SceneList();
  public final Linking linking;
  public final HolderRows rows;
  public final HolderValues values;
  public final TargetIds ids;
  public final LinkEditor editor;
  public final LinkQueries queries;
  public final Recorder recorder;
  public final Assignments assignments;
  public final ProgressKeeper progress;
  public final Hooks hooks;
  public final Relocation relocation;

  /** The {@code links} serve the {@code Link}s that holders have. */
  public World(List<LinkEntry> entries, PublicValues publicValues, LinkCell.Host links) {
    linking = new Linking(entries, publicValues, scenes, scenes);
    rows = new HolderRows(linking, scenes);
    values = new HolderValues(linking);
    progress = new ProgressKeeper(linking, scenes);
    ids = new TargetIds(linking, scenes, progress);
    editor = new LinkEditor(linking, rows, ids);
    recorder = new Recorder(linking, scenes, rows, values, ids, links);
    assignments = new Assignments(linking, scenes, recorder);
    queries = new LinkQueries(linking, scenes, rows, ids);
    hooks = new Hooks(linking);
    relocation = new Relocation(linking, rows, ids, recorder, assignments, progress, hooks);
  }

  public Host newHost(SceneEngine engine, boolean hasFiles) {
    Host host = new Host(engine, hasFiles, scenes, relocation, scenes.members, linking.rowBinder);
    scenes.add(host);
    return host;
  }
}
