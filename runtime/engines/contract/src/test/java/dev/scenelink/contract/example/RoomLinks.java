package dev.scenelink.contract.example;

import dev.scenelink.io.AtomicFiles;
import dev.scenelink.levels.engine.LevelEngine;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.SceneEngine;
import dev.scenelink.runtime.adapter.SceneOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The manual's example of an adapter. */
final class RoomLinks implements SceneEngine, SceneOutput, LevelEngine {
  final LinkedScenes links;
  private final Path folder;

  RoomLinks(CrossSceneReferenceManager manager, Path folder) {
    this.links = LinkedScenes.of(manager, this);
    this.folder = folder;
    links.addFinder(
        id -> Files.exists(fileOf(id)) ? links.sourceOf(() -> read(id, null), this::place) : null);
  }

  Path fileOf(String id) {
    return folder.resolve(id + ".room");
  }

  LiveScene read(String id, SceneInstance instance) throws IOException {
    Room room = Room.read(fileOf(id));
    LiveScene scene = links.newScene(id, instance);
    scene.setFront(room);
    for (Prop prop : room.props) {
      scene.add(prop, Origin.of(LinkId.derive(id, prop.uuid.toString())));
      if (prop.userData != null) {
        scene.addRecord(LinkRecord.fromText(prop, prop.userData));
      }
    }
    return scene;
  }

  @Override
  public boolean enter(LiveScene scene, FrameBudget budget) {
    scene.members().forEach(this::place);
    ((Room) scene.front()).shown = true;
    return true;
  }

  @Override
  public boolean leave(LiveScene scene, FrameBudget budget) {
    ((Room) scene.front()).shown = false;
    return true;
  }

  @Override
  public void place(Member member) {
    ((Prop) member.object()).moveTo((Room) member.scene().front());
  }

  @Override
  public void remove(Member member) {
    ((Prop) member.object()).moveTo(null);
  }

  @Override
  public String nameOf(Member member) {
    return ((Prop) member.object()).name;
  }

  @Override
  public LevelEngine open(LevelContent level, LiveScene scene) {
    if (scene != null) {
      scene.setFront(new Room(scene.id()));
    }
    return this;
  }

  @Override
  public void write(LiveScene scene, SaveGuard guard) throws IOException {
    Room room = (Room) scene.front();
    for (Prop prop : room.props) {
      prop.userData = null;
      prop.forEachReference((field, value) -> guard.check(prop, field, value));
    }
    scene.records().forEach(record -> ((Prop) record.object()).userData = record.toText());
    AtomicFiles.write(fileOf(scene.id()), room.toBytes());
  }
}
