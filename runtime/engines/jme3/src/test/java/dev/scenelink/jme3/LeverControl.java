package dev.scenelink.jme3;

import com.jme3.export.InputCapsule;
import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import com.jme3.export.OutputCapsule;
import com.jme3.export.Savable;
import dev.scenelink.annotations.CrossSceneReference;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes its fields as any control does, and has no {@code cloneFields}. */
class LeverControl extends IdleControl {
  @CrossSceneReference DoorControl door;
  @CrossSceneReference List<DoorControl> doors = new ArrayList<>();
  Savable plain;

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
