package dev.scenelink.ksp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.devtools.ksp.processing.Dependencies;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSNode;
import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.rounds.HostCompiler;
import dev.scenelink.processor.internal.write.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * KSP, as the rounds see it. When anything changes, KSP discards the entry and hands over every
 * annotated class again, so nothing need be read from an earlier compilation.
 */
final class KspCompiler implements HostCompiler {
  private final SymbolProcessorEnvironment environment;
  private @Nullable SymbolReader reader;

  KspCompiler(SymbolProcessorEnvironment environment) {
    this.environment = environment;
  }

  /** Forgets the last round's symbols, which a processor must not use again. */
  void startRound(Resolver resolver) {
    reader = new SymbolReader(resolver);
  }

  @Override
  public Optional<DeclaredClass> find(String name) {
    return requireNonNull(reader).find(name);
  }

  @Override
  public void show(Diagnostic.Kind kind, String message, @Nullable Declaration place) {
    KSNode node = place == null ? null : ((KspDeclaration) place).node();
    if (kind == Diagnostic.Kind.ERROR) {
      environment.getLogger().error(message, node);
    } else {
      environment.getLogger().info(message, node);
    }
  }

  @Override
  public void writeClass(SourceFile file, DeclaredClass owner) throws IOException {
    write(
        pathOf(file), "java", file.text(), dependencies(/* aggregating= */ false, List.of(owner)));
  }

  @Override
  public void writeEntry(SourceFile file, List<DeclaredClass> owners) throws IOException {
    write(pathOf(file), "java", file.text(), dependencies(/* aggregating= */ true, owners));
  }

  @Override
  public void writeResource(String path, String text, List<DeclaredClass> owners)
      throws IOException {
    write(path, "", text, dependencies(/* aggregating= */ true, owners));
  }

  @Override
  public Optional<String> earlierResource(String path) {
    return Optional.empty();
  }

  @Override
  public boolean generatedEarlier(ClassName name) {
    return false;
  }

  private void write(String path, String extension, String text, Dependencies dependencies)
      throws IOException {
    try (OutputStream out =
        environment.getCodeGenerator().createNewFileByPath(dependencies, path, extension)) {
      out.write(text.getBytes(UTF_8));
    }
  }

  private static String pathOf(SourceFile file) {
    return file.name().canonicalName().replace('.', '/');
  }

  private static Dependencies dependencies(boolean aggregating, List<DeclaredClass> owners) {
    return new Dependencies(
        aggregating,
        owners.stream()
            .map(owner -> ((KspClass) owner).node().getContainingFile())
            .filter(Objects::nonNull)
            .distinct()
            .toArray(KSFile[]::new));
  }
}
