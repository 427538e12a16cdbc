package dev.scenelink.scenes.internal.format;

import dev.scenelink.runtime.generated.ValueType.Scalar;
import dev.scenelink.scenes.Quat;
import dev.scenelink.scenes.Transform;
import dev.scenelink.scenes.Vec3;
import dev.scenelink.scenes.internal.values.FieldNames;
import dev.scenelink.scenes.internal.yaml.NamedValues;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.Scalars;
import java.util.ArrayList;
import java.util.List;

/**
 * The position, rotation and scale in a transform's document. Those of a new object are left out.
 */
final class TransformFields {
  private static final List<String> AXES = List.of("x", "y", "z", "w");

  private TransformFields() {}

  static void write(Transform transform, List<Field> fields) {
    Vec3 position = transform.position();
    if (!position.equals(Vec3.ZERO)) {
      fields.add(field(FieldNames.POSITION, position.x(), position.y(), position.z()));
    }
    Quat rotation = transform.rotation();
    if (!rotation.equals(Quat.IDENTITY)) {
      fields.add(
          field(FieldNames.ROTATION, rotation.x(), rotation.y(), rotation.z(), rotation.w()));
    }
    Vec3 scale = transform.scale();
    if (!scale.equals(Vec3.ONE)) {
      fields.add(field(FieldNames.SCALE, scale.x(), scale.y(), scale.z()));
    }
  }

  private static Field field(String name, float... values) {
    List<Field> axes = new ArrayList<>(values.length);
    for (int i = 0; i < values.length; i++) {
      axes.add(new Field(AXES.get(i), Scalars.format(Scalar.FLOAT, values[i])));
    }
    return new Field(name, new Node.Mapping(axes, true, 0));
  }

  static void read(Transform transform, NamedValues fields) {
    Field position = fields.take(FieldNames.POSITION);
    if (position != null) {
      transform.setPosition(vector(position));
    }
    Field rotation = fields.take(FieldNames.ROTATION);
    if (rotation != null) {
      float[] axes = axes(rotation, 4);
      transform.setRotation(new Quat(axes[0], axes[1], axes[2], axes[3]));
    }
    Field scale = fields.take(FieldNames.SCALE);
    if (scale != null) {
      transform.setScale(vector(scale));
    }
  }

  private static Vec3 vector(Field field) {
    float[] axes = axes(field, 3);
    return new Vec3(axes[0], axes[1], axes[2]);
  }

  private static float[] axes(Field field, int count) {
    NamedValues fields = NamedValues.of(field.value());
    float[] axes = new float[count];
    for (int i = 0; i < count; i++) {
      axes[i] = (Float) Scalars.parse(Scalar.FLOAT, fields.require(AXES.get(i)));
    }
    fields.refuseRest();
    return axes;
  }
}
