package dev.scenelink.ksp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclarationContainer;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Origin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the components of Java records, for which KSP shows no fields. */
final class JavaRecords {
  private JavaRecords() {}

  static boolean isOne(KSClassDeclaration type) {
    return Symbols.isJava(type)
        && Symbols.list(type.getSuperTypes()).stream()
            .anyMatch(
                parent ->
                    Symbols.nameOf(parent.resolve().getDeclaration()).equals("java.lang.Record"));
  }

  /** The records in a file or class, however deeply they are nested. */
  static Stream<KSClassDeclaration> within(KSDeclarationContainer container) {
    return Symbols.list(container.getDeclarations()).stream()
        .filter(KSClassDeclaration.class::isInstance)
        .map(KSClassDeclaration.class::cast)
        .flatMap(type -> Stream.concat(Stream.of(type).filter(JavaRecords::isOne), within(type)));
  }

  /**
   * The name of an annotation of ours that a record's source has on a component, and that KSP does
   * not show. It shows none once the record declares its canonical constructor.
   */
  static Optional<String> hiddenAnnotationOf(KSClassDeclaration type) {
    boolean hidesNothing =
        Symbols.list(UtilsKt.getConstructors(type)).stream()
            .anyMatch(constructor -> constructor.getOrigin() == Origin.SYNTHETIC);
    if (hidesNothing || !(type.getLocation() instanceof FileLocation at)) {
      return Optional.empty();
    }
    Pattern header =
        Pattern.compile(
            "\\brecord\\s+"
                + Pattern.quote(type.getSimpleName().asString())
                + "\\s*[<(][^{]*?@(?:dev\\.scenelink\\.annotations\\.)?"
                + "(Formerly|LevelProperty|Saved|CrossSceneReference)\\b");
    try {
      String source = new String(Files.readAllBytes(Path.of(at.getFilePath())), UTF_8);
      return header.matcher(source).results().map(found -> found.group(1)).findFirst();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The parameters of the canonical constructor. That is the one that the compiler supplies or, if
   * the record declares it, the longest whose parameters all have an accessor.
   */
  static List<KSValueParameter> componentsOf(KSClassDeclaration type) {
    Set<String> accessors =
        Symbols.list(UtilsKt.getDeclaredFunctions(type)).stream()
            .filter(function -> function.getParameters().isEmpty())
            .map(function -> function.getSimpleName().asString())
            .collect(toSet());
    return Symbols.list(UtilsKt.getConstructors(type)).stream()
        .filter(
            constructor ->
                constructor.getParameters().stream()
                    .map(Symbols::nameOf)
                    .allMatch(accessors::contains))
        .max(
            Comparator.comparing(
                    (KSFunctionDeclaration each) -> each.getOrigin() == Origin.SYNTHETIC)
                .thenComparingInt(each -> each.getParameters().size()))
        .map(KSFunctionDeclaration::getParameters)
        .orElse(List.of());
  }
}
