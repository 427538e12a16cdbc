package dev.scenelink.jme3.internal.file;

import com.jme3.export.OutputCapsule;
import com.jme3.export.Savable;
import com.jme3.export.binary.BinaryExporter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/**
 * The engine's exporter, with every field passed through {@link StableFields} and a subclass. The
 * engine's own capsule cannot be extended, and tells no one which field it is writing.
 */
class FilteringExporter extends BinaryExporter {
  final byte[] toBytes(Savable root) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    save(root, bytes);
    return bytes.toByteArray();
  }

  /**
   * The value to write in place of one that {@code owner} is about to write with {@code method}.
   */
  @Nullable Object filter(
      Savable owner, String field, Method method, @Nullable Object value, @Nullable Object absent) {
    return value;
  }

  @Override
  public final OutputCapsule getCapsule(Savable owner) {
    OutputCapsule capsule = super.getCapsule(owner);
    return (OutputCapsule)
        Proxy.newProxyInstance(
            OutputCapsule.class.getClassLoader(),
            new Class<?>[] {OutputCapsule.class},
            (proxy, method, arguments) -> {
              // Each method of the interface takes a value, a name and a default.
              if (method.getDeclaringClass() == OutputCapsule.class) {
                String field = String.valueOf(arguments[1]);
                if (StableFields.isCache(owner, field)) {
                  return null;
                }
                Object value = filter(owner, field, method, arguments[0], arguments[2]);
                arguments[0] =
                    value == arguments[2] ? value : StableFields.stable(owner, field, value);
              }
              try {
                return method.invoke(capsule, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }
}
