package dev.scenelink.processor;

import dev.scenelink.processor.pipeline.Companion;
import dev.scenelink.processor.pipeline.CompanionReader;
import dev.scenelink.processor.pipeline.Output;
import dev.scenelink.processor.pipeline.Problem;
import dev.scenelink.processor.pipeline.Reporter;
import dev.scenelink.processor.pipeline.RuntimeTypes;
import dev.scenelink.processor.pipeline.UnresolvedTypeException;
import java.lang.annotation.AnnotationTypeMismatchException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import javax.annotation.processing.Filer;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Decides what is read and written in each round of one compilation. */
final class Rounds {
  /** Readers remember elements, so each round has new ones. */
  private final Supplier<List<CompanionReader>> newReaders;

  private final Lookup lookup;
  private final Reporter reporter;
  private final Output output;
  private final Entry entry;
  private final @Nullable String entryName;

  /** The classes that the compiler handed over, as opposed to those known only from the index. */
  private final Set<String> compiled = new HashSet<>();

  private final Set<String> unread = new TreeSet<>();
  private final Map<String, String> missingTypes = new TreeMap<>();

  Rounds(
      Supplier<List<CompanionReader>> newReaders,
      Lookup lookup,
      Filer filer,
      Reporter reporter,
      @Nullable String entryName) {
    this.newReaders = newReaders;
    this.lookup = lookup;
    this.reporter = reporter;
    this.output = new Output(filer, reporter);
    this.entry = new Entry(lookup, output, reporter);
    this.entryName = entryName;
    unread.addAll(entry.earlierClasses());
    if (lookup.type(RuntimeTypes.LINK_ENTRY.canonicalName()).isEmpty()) {
      reporter.reportOnBuild(Problem.MISSING_RUNTIME);
    }
  }

  void next(List<TypeElement> annotated) {
    for (TypeElement type : annotated) {
      String name = type.getQualifiedName().toString();
      compiled.add(name);
      unread.add(name);
    }
    unread.addAll(missingTypes.keySet());
    missingTypes.clear();
    List<CompanionReader> readers = newReaders.get();
    List<Companion> toWrite = new ArrayList<>();
    for (String name : unread) {
      lookup.type(name).ifPresent(type -> toWrite.addAll(read(name, type, readers)));
    }
    unread.clear();
    if (reporter.failed()) {
      return;
    }
    for (Companion companion : toWrite) {
      List<TypeElement> origin = lookup.type(companion.owner().canonicalName()).stream().toList();
      output.writeClass(companion.name(), origin, companion.writer());
    }
    // As late as possible, for classes that other processors generate, but not in the last round:
    // what is written there draws a warning and cannot be imported.
    if (toWrite.isEmpty() && missingTypes.isEmpty()) {
      entry.writeClass(entryName);
    }
  }

  /** Adds a class to the entry, and returns those of its companions that must be written. */
  private List<Companion> read(String name, TypeElement type, List<CompanionReader> readers) {
    List<Companion> companions = new ArrayList<>();
    try {
      for (CompanionReader reader : readers) {
        if (reader.accepts(type)) {
          reader.read(type).ifPresent(companions::add);
        }
      }
    } catch (UnresolvedTypeException e) {
      missingTypes.put(name, String.valueOf(e.getMessage()));
      return List.of();
    } catch (AnnotationTypeMismatchException e) {
      missingTypes.put(name, "a constant in its annotations");
      return List.of();
    }
    companions.forEach(companion -> entry.add(companion, type));
    if (!compiled.contains(name)) {
      companions.removeIf(companion -> lookup.type(companion.name().canonicalName()).isPresent());
    }
    return companions;
  }

  /**
   * Ends the compilation.
   *
   * @param descriptorCompiled false for tests patched into a module, which cannot change what it
   *     provides
   */
  void finish(boolean descriptorCompiled) {
    if (reporter.failed()) {
      return;
    }
    missingTypes.forEach(
        (name, missing) ->
            lookup
                .type(name)
                .ifPresent(type -> reporter.report(Problem.UNRESOLVED_TYPE, type, name, missing)));
    if (descriptorCompiled) {
      lookup.module().ifPresent(entry::checkProvidedBy);
    }
    if (missingTypes.isEmpty()) {
      entry.writeIndex();
    }
  }
}
