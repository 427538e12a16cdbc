package dev.scenelink.jme3;

import com.jme3.export.InputCapsule;
import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import com.jme3.export.OutputCapsule;
import com.jme3.export.Savable;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.contract.Tripwire;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A holder whose targets may die. */
class MissileControl extends IdleControl {
  @CrossSceneReference(optional = true)
  List<DoorControl> doors = new ArrayList<>();

  Savable plain;

  @CrossSceneReference(optional = true)
  private DoorControl door;

  DoorControl getDoor() {
    return door;
  }

  void setDoor(DoorControl door) {
    Tripwire.touch();
    this.door = door;
  }

  @Override
  public void write(JmeExporter exporter) throws IOException {
    super.write(exporter);
    OutputCapsule out = exporter.getCapsule(this);
    out.write(door, "door", null);
    out.writeSavableArrayList(new ArrayList<>(doors), "doors", null);
    out.write(plain, "plain", null);
  }

  @Override
  @SuppressWarnings("unchecked") // The engine's list is raw.
  public void read(JmeImporter importer) throws IOException {
    super.read(importer);
    InputCapsule in = importer.getCapsule(this);
    door = (DoorControl) in.readSavable("door", null);
    doors = in.readSavableArrayList("doors", null);
    plain = in.readSavable("plain", null);
  }
}
