package dev.scenelink.contract.example;

import dev.scenelink.io.AtomicFiles;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneEngine;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A whole adapter. */
final class LevelLinks implements SceneEngine<Level> {
  final LinkedScenes<Level> links;
  private final Path folder;

  LevelLinks(CrossSceneReferenceManager manager, Path folder) {
    this.links = new LinkedScenes<>(manager, this);
    this.folder = folder;
  }

  Level load(String name, SceneInstance instance) throws IOException {
    Level level = Level.read(folder.resolve(name));
    links.load(List.of(level), instance);
    return level;
  }

  void destroy(Prop prop) {
    links.destroyed(prop.level, List.of(prop));
    prop.level.remove(prop);
  }

  List<Level> save(List<Level> levels) throws IOException {
    return links.save(levels, this::write);
  }

  private void write(Level level, SaveGuard guard) throws IOException {
    for (Prop prop : level.props) {
      prop.forEachReference((field, value) -> guard.check(prop, field, value));
    }
    AtomicFiles.write(folder.resolve(level.name), level.toBytes());
  }

  @Override
  public String idOf(Level level) {
    return level.name;
  }

  @Override
  public List<?> objectsOf(Level level) {
    return level.props;
  }

  @Override
  public String pathOf(Level level, Object prop) {
    return ((Prop) prop).name;
  }

  @Override
  public Level sceneOf(Object object) {
    return object instanceof Prop prop ? prop.level : null;
  }

  @Override
  public List<LinkRecord> storedRecords(Level level) {
    return level.props.stream()
        .filter(prop -> prop.userData != null)
        .map(prop -> LinkRecord.fromText(prop, prop.userData))
        .toList();
  }

  @Override
  public void storeRecords(Level level, List<LinkRecord> records) {
    level.props.forEach(prop -> prop.userData = null);
    records.forEach(record -> ((Prop) record.object()).userData = record.toText());
  }
}
