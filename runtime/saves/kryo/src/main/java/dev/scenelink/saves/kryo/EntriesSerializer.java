package dev.scenelink.saves.kryo;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import org.jspecify.annotations.Nullable;

/** Stores an object's entries, if it has any, before what its own serializer stores. */
final class EntriesSerializer<T> extends Serializer<T> {
  private final EntryWriter writer;
  private final EntryReader reader;
  final Serializer<T> rest;

  /** Version 1 stored entries only where the serializer was a registered or default one. */
  final boolean wrappedInVersion1;

  EntriesSerializer(
      EntryWriter writer, EntryReader reader, Serializer<T> rest, boolean wrappedInVersion1) {
    this.writer = writer;
    this.reader = reader;
    this.rest = rest;
    this.wrappedInVersion1 = wrappedInVersion1;
  }

  @Override
  public void write(Kryo kryo, Output output, @Nullable T object) {
    writer.write(kryo, output, object, rest);
  }

  @Override
  public T read(Kryo kryo, Input input, Class<? extends T> type) {
    return reader.read(kryo, input, type, this);
  }

  @Override
  public T copy(Kryo kryo, T original) {
    return rest.copy(kryo, original);
  }

  @Override
  public boolean getAcceptsNull() {
    return rest.getAcceptsNull();
  }

  @Override
  public void setAcceptsNull(boolean acceptsNull) {
    rest.setAcceptsNull(acceptsNull);
  }

  @Override
  public boolean isImmutable() {
    return rest.isImmutable();
  }

  @Override
  public void setImmutable(boolean immutable) {
    rest.setImmutable(immutable);
  }
}
