package dev.scenelink.contract.example;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;

/** The scene of a small engine that knows nothing of links, and saves by Java serialization. */
final class Room implements Serializable {
  private static final long serialVersionUID = 1;

  final String name;
  final ArrayList<Prop> props = new ArrayList<>();

  /** Whether the engine draws it. */
  transient boolean shown;

  Room(String name) {
    this.name = name;
  }

  static Room read(Path file) throws IOException {
    try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
      return (Room) in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(file + " has a prop of an unknown class.", e);
    }
  }

  byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(this);
    }
    return bytes.toByteArray();
  }
}
