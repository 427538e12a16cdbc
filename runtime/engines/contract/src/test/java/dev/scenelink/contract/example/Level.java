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
final class Level implements Serializable {
  private static final long serialVersionUID = 1;

  final String name;
  final ArrayList<Prop> props = new ArrayList<>();

  Level(String name) {
    this.name = name;
  }

  <T extends Prop> T add(String name, T prop) {
    prop.name = name;
    prop.level = this;
    props.add(prop);
    return prop;
  }

  void remove(Prop prop) {
    props.remove(prop);
    prop.level = null;
  }

  static Level read(Path file) throws IOException {
    try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
      return (Level) in.readObject();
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
