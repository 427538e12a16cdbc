package dev.scenelink.processor.internal.javac;

import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.scenelink.processor.internal.declared.Construction;
import dev.scenelink.processor.internal.initial.CompiledConstruction;
import dev.scenelink.processor.internal.initial.SourceConstruction;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/** Finds the source or the class file of a class. The processor API gives neither. */
final class ClassCode {
  private static final int MOST_WRAPPERS = 4;

  private ClassCode() {}

  static Construction of(JavacClass type, ProcessingEnvironment environment) {
    Optional<String> source = sourceOf(type.element(), environment);
    if (source.isPresent()) {
      return type.isKotlin()
          ? Construction.unknown("kapt hides it, which KSP does not")
          : SourceConstruction.of(
              source.get(), /* isKotlin= */ false, type.className().simpleNames());
    }
    String path = type.className().reflectionName().replace('.', '/') + ".class";
    for (StandardLocation location :
        List.of(StandardLocation.CLASS_OUTPUT, StandardLocation.CLASS_PATH)) {
      try (InputStream in =
          environment.getFiler().getResource(location, "", path).openInputStream()) {
        return CompiledConstruction.of(in.readAllBytes());
      } catch (IOException | IllegalArgumentException absent) {
        // It may be in the next location.
      } catch (NoClassDefFoundError e) {
        return Construction.unknown("org.ow2.asm:asm is not on the processor path");
      }
    }
    return Construction.unknown("the compiler shows neither its source nor its class file");
  }

  private static Optional<String> sourceOf(TypeElement type, ProcessingEnvironment environment) {
    try {
      if (type.getClass().getName().startsWith("org.eclipse.")) {
        return sourceInEcj(type);
      }
      TreePath path = Trees.instance(unwrapped(environment)).getPath(type);
      return path == null
          ? Optional.empty()
          : Optional.of(path.getCompilationUnit().getSourceFile().getCharContent(true).toString());
    } catch (IOException | ReflectiveOperationException | IllegalArgumentException notShown) {
      return Optional.empty();
    }
  }

  /** Gradle and IntelliJ wrap javac's environment, and javac shows its trees only to its own. */
  private static ProcessingEnvironment unwrapped(ProcessingEnvironment environment)
      throws IllegalAccessException {
    ProcessingEnvironment inner = environment;
    for (int i = 0;
        i < MOST_WRAPPERS && !inner.getClass().getName().startsWith("com.sun.tools.javac.");
        i++) {
      Object wrapper =
          Proxy.isProxyClass(inner.getClass()) ? Proxy.getInvocationHandler(inner) : inner;
      for (Field field : wrapper.getClass().getDeclaredFields()) {
        if (field.trySetAccessible() && field.get(wrapper) instanceof ProcessingEnvironment held) {
          inner = held;
        }
      }
    }
    return inner;
  }

  /** These fields are public in ecj. A class that comes from a class file has no scope. */
  private static Optional<String> sourceInEcj(TypeElement type)
      throws ReflectiveOperationException {
    Object found = type;
    for (String field :
        List.of("_binding", "scope", "referenceContext", "compilationResult", "compilationUnit")) {
      found = found.getClass().getField(field).get(found);
      if (found == null) {
        return Optional.empty();
      }
    }
    String unit = "org.eclipse.jdt.internal.compiler.env.ICompilationUnit";
    Class<?> unitType = Class.forName(unit, false, type.getClass().getClassLoader());
    return Optional.of(new String((char[]) unitType.getMethod("getContents").invoke(found)));
  }
}
