package dev.scenelink.processor.internal.javac;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.rounds.HostCompiler;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.internal.write.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** A compiler that runs annotation processors, as the rounds see it. */
public final class JavacCompiler implements HostCompiler {
  private final ProcessingEnvironment environment;

  /** The module being compiled. It is empty for the unnamed one, and null for Java 8. */
  private final @Nullable String moduleName;

  private ElementReader reader;

  /** Serves the compilation of the module that this class is in. */
  public JavacCompiler(ProcessingEnvironment environment, TypeElement compiled) {
    ModuleElement module = environment.getElementUtils().getModuleOf(compiled);
    this.environment = environment;
    this.moduleName = module == null ? null : module.getQualifiedName().toString();
    this.reader = new ElementReader(environment);
  }

  /** Forgets the last round's elements, which a processor must not use again. */
  public void startRound() {
    reader = new ElementReader(environment);
  }

  /** A named module's services come from its descriptor, so that must name the entry. */
  public void checkModuleProvides(ClassName entry) {
    ModuleElement module = module();
    if (module != null
        && ElementFilter.providesIn(module.getDirectives()).stream()
            .flatMap(provides -> provides.getImplementations().stream())
            .noneMatch(type -> type.getQualifiedName().contentEquals(entry.canonicalName()))) {
      String message =
          Problem.MISSING_PROVIDES.message(module.getQualifiedName(), entry.canonicalName());
      environment.getMessager().printMessage(Diagnostic.Kind.ERROR, message, module);
    }
  }

  /** Without a module to look from, javac would search every module of the JDK for each name. */
  @Override
  public Optional<DeclaredClass> find(String name) {
    Elements elements = environment.getElementUtils();
    ModuleElement module = module();
    return Optional.ofNullable(
            module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name))
        .map(reader::classOf);
  }

  @Override
  public void show(Diagnostic.Kind kind, String message, @Nullable Declaration place) {
    if (place == null) {
      environment.getMessager().printMessage(kind, message);
    } else {
      environment.getMessager().printMessage(kind, message, ((JavacDeclaration) place).element());
    }
  }

  @Override
  public void writeClass(SourceFile file, DeclaredClass owner) throws IOException {
    writeEntry(file, List.of(owner));
  }

  @Override
  public void writeEntry(SourceFile file, List<DeclaredClass> owners) throws IOException {
    String name = file.name().canonicalName();
    try (Writer out =
        environment.getFiler().createSourceFile(name, elementsOf(owners)).openWriter()) {
      out.write(file.text());
    }
  }

  @Override
  public void writeResource(String path, String text, List<DeclaredClass> owners)
      throws IOException {
    try (OutputStream out =
        environment
            .getFiler()
            .createResource(StandardLocation.CLASS_OUTPUT, "", path, elementsOf(owners))
            .openOutputStream()) {
      out.write(text.getBytes(UTF_8));
    }
  }

  @Override
  public Optional<String> earlierResource(String path) {
    return read(StandardLocation.CLASS_OUTPUT, path);
  }

  @Override
  public boolean generatedEarlier(ClassName name) {
    String path = name.canonicalName().replace('.', '/');
    return read(StandardLocation.CLASS_OUTPUT, path + ".class").isPresent()
        || read(StandardLocation.SOURCE_OUTPUT, path + ".java").isPresent();
  }

  private @Nullable ModuleElement module() {
    return moduleName == null ? null : environment.getElementUtils().getModuleElement(moduleName);
  }

  private static Element[] elementsOf(List<DeclaredClass> classes) {
    return classes.stream()
        .map(type -> ((JavacDeclaration) type).element())
        .toArray(Element[]::new);
  }

  private Optional<String> read(StandardLocation location, String path) {
    try (InputStream in =
        environment.getFiler().getResource(location, "", path).openInputStream()) {
      return Optional.of(new String(in.readAllBytes(), UTF_8));
    } catch (IOException absent) {
      // Compilers differ in which IOException says that there is no such file.
      return Optional.empty();
    }
  }
}
