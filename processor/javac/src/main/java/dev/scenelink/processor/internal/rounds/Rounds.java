package dev.scenelink.processor.internal.rounds;

import static dev.scenelink.processor.internal.model.RuntimeTypes.LINK_ENTRY;

import com.palantir.javapoet.ClassName;
import dev.scenelink.annotations.CrossSceneProxy;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.Saved;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.annotations.WeakClassReference;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.MissingTypeException;
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.internal.rules.Reporter;
import dev.scenelink.processor.internal.rules.Rules;
import dev.scenelink.processor.internal.write.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Decides what is planned and written in each round of one compilation. */
public final class Rounds {
  /** The option that names the entry class. */
  public static final String ENTRY_OPTION = "scenelink.entry";

  /** The annotations that give a class, or the class around a member, generated code. */
  public static final List<String> ANNOTATIONS =
      List.of(
          CrossSceneProxy.class.getName(),
          CrossSceneReference.class.getName(),
          LevelProperty.class.getName(),
          LevelType.class.getName(),
          Saved.class.getName(),
          SceneComponent.class.getName(),
          WeakClassReference.class.getName());

  private final HostCompiler compiler;
  private final Reporter reporter;
  private final ModuleEntry entry;
  private final @Nullable String entryName;

  /** The classes that the compiler handed over, as opposed to those known only from the index. */
  private final Set<String> compiled = new HashSet<>();

  private final Set<String> unplanned = new TreeSet<>();

  /** For each class that waits for a later round, the type that it waits for. */
  private final Map<String, String> missingTypes = new TreeMap<>();

  /** Starts in the first round that has an annotated class, with the processor's options. */
  public Rounds(HostCompiler compiler, Map<String, String> options) {
    this.compiler = compiler;
    this.reporter = new Reporter(compiler);
    this.entry = new ModuleEntry(compiler, reporter);
    this.entryName = options.get(ENTRY_OPTION);
    unplanned.addAll(entry.earlierClasses());
    if (!exists(LINK_ENTRY)) {
      reporter.reportOnBuild(Problem.MISSING_RUNTIME);
    }
  }

  /** Runs a round, given the canonical names of the annotated classes that are new in it. */
  public void next(Collection<String> annotated) {
    compiled.addAll(annotated);
    unplanned.addAll(annotated);
    unplanned.addAll(missingTypes.keySet());
    missingTypes.clear();
    Rules rules = new Rules(reporter);
    List<ClassPlan> toWrite = new ArrayList<>();
    for (String name : unplanned) {
      compiler.find(name).ifPresent(type -> toWrite.addAll(plan(name, type, rules)));
    }
    unplanned.clear();
    if (reporter.failed()) {
      return;
    }
    toWrite.forEach(this::write);
    // The entry comes as late as possible, for classes that other processors generate. It cannot
    // wait for the last round, since what is written there draws a warning and cannot be imported.
    if (toWrite.isEmpty() && missingTypes.isEmpty()) {
      entry.writeClass(entryName);
    }
  }

  /** The entry class, once it has been written. */
  public Optional<ClassName> entryClass() {
    return entry.name();
  }

  /** Reports the classes that still wait for a type or, if all is well, writes the index. */
  public void finish() {
    if (reporter.failed()) {
      return;
    }
    missingTypes.forEach(
        (name, missing) ->
            reporter.report(
                Problem.UNRESOLVED_TYPE, compiler.find(name).orElse(null), name, missing));
    if (missingTypes.isEmpty()) {
      entry.writeIndex();
    }
  }

  /** Adds a class to the entry, and returns those of its plans that must be written. */
  private List<ClassPlan> plan(String name, DeclaredClass type, Rules rules) {
    List<ClassPlan> plans;
    try {
      plans = rules.plan(type);
    } catch (MissingTypeException e) {
      missingTypes.put(name, String.valueOf(e.getMessage()));
      return List.of();
    }
    plans.forEach(plan -> entry.add(plan, type));
    return plans.stream().filter(p -> compiled.contains(name) || !exists(p.generated())).toList();
  }

  private void write(ClassPlan plan) {
    DeclaredClass owner = compiler.find(plan.owner().canonicalName()).orElseThrow();
    for (SourceFile file : SourceFile.allFor(plan)) {
      try {
        compiler.writeClass(file, owner);
      } catch (IOException e) {
        reporter.reportOnBuild(Problem.CANNOT_WRITE, file.name(), e);
      }
    }
  }

  private boolean exists(ClassName type) {
    return compiler.find(type.canonicalName()).isPresent();
  }
}
