package dev.scenelink.runtime;

import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.generated.LinkField;
import org.jspecify.annotations.Nullable;

/** A whole link field. One of these serves every holder of a class. */
final class FieldPlace extends Place {
  final LinkField field;
  private final LinkEntry entry;
  private final int classHash;
  private final int fieldHash;
  private final String key;

  FieldPlace(LinkEntry entry, int classHash, LinkField field, String key, boolean holderListens) {
    super(holderListens, field.isProperty());
    this.entry = entry;
    this.classHash = classHash;
    this.fieldHash = field.hash();
    this.field = field;
    this.key = key;
  }

  boolean hasSlots() {
    return field.shape() == LinkField.Shape.ARRAY || field.shape() == LinkField.Shape.LIST;
  }

  @Override
  String key() {
    return key;
  }

  @Override
  @Nullable Object get(Object holder) {
    return entry.get(classHash, fieldHash, holder, null);
  }

  @Override
  void set(Object holder, @Nullable Object value) {
    entry.set(classHash, fieldHash, holder, value, null);
  }

  @Override
  @Nullable Defect misfit(Object target) {
    return unlessInstance(field.targetType(), target);
  }
}
