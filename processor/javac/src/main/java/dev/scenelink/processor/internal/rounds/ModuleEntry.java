package dev.scenelink.processor.internal.rounds;

import static dev.scenelink.processor.internal.model.RuntimeTypes.LINK_ENTRY;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.model.Contract;
import dev.scenelink.processor.internal.model.Described;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.internal.rules.Reporter;
import dev.scenelink.processor.internal.write.DescriptionWriter;
import dev.scenelink.processor.internal.write.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Gathers the module's plans, checks them against each other, and names and writes their entry. */
final class ModuleEntry {
  private final HostCompiler compiler;
  private final Reporter reporter;
  private final List<String> earlierClasses;
  private final List<ClassPlan> plans = new ArrayList<>();
  private final Map<Integer, ClassName> ownersByHash = new HashMap<>();
  private final Map<String, ClassName> ownersById = new HashMap<>();
  private @Nullable ClassName name;

  ModuleEntry(HostCompiler compiler, Reporter reporter) {
    this.compiler = compiler;
    this.reporter = reporter;
    this.earlierClasses =
        compiler.earlierResource(Index.PATH).map(Index::classesIn).orElse(List.of());
  }

  /** The classes that were annotated when this module was last compiled. */
  List<String> earlierClasses() {
    return earlierClasses;
  }

  Optional<ClassName> name() {
    return Optional.ofNullable(name);
  }

  void add(ClassPlan plan, DeclaredClass owner) {
    if (name != null) {
      reporter.report(Problem.LATE_CLASS, owner, owner);
    }
    plans.add(plan);
    ClassName sameId = ownersById.putIfAbsent(plan.getClass() + " " + plan.id(), plan.owner());
    if (sameId != null) {
      Problem problem =
          plan instanceof ClassPlan.Factory ? Problem.DUPLICATE_TYPE : Problem.DUPLICATE_ID;
      reporter.report(problem, owner, owner, sameId, plan.id());
    }
    if (plan.hasAccessors()) {
      ClassName sameHash = ownersByHash.putIfAbsent(Contract.hash(plan.owner()), plan.owner());
      if (sameHash != null) {
        reporter.report(Problem.HASH_COLLISION, owner, owner, sameHash);
      }
    }
  }

  /** Writes the entry class, unless that is done or there is nothing for it to reach. */
  void writeClass(@Nullable String requestedName) {
    if (name != null || plans.isEmpty()) {
      return;
    }
    plans.sort(Comparator.comparing(plan -> plan.generated().canonicalName()));
    ClassName chosen = requestedName == null ? defaultName() : checked(requestedName);
    for (DeclaredClass owner : declaredOwners()) {
      if (owner.packageName().isEmpty() && !chosen.packageName().isEmpty()) {
        reporter.report(Problem.UNNAMED_PACKAGE, owner, owner, chosen);
      }
    }
    if (reporter.failed()) {
      return;
    }
    name = chosen;
    try {
      compiler.writeEntry(SourceFile.entry(chosen, plans), declaredOwners());
    } catch (IOException e) {
      reporter.reportOnBuild(Problem.CANNOT_WRITE, chosen, e);
    }
  }

  /**
   * Writes the index and the description. An earlier index is emptied if there is no longer an
   * entry.
   */
  void writeIndex() {
    if (name == null && earlierClasses.isEmpty()) {
      return;
    }
    List<String> classes = owners().stream().map(ClassName::canonicalName).toList();
    String text = name == null ? "" : Index.text(name.canonicalName(), classes);
    writeResource(Index.PATH, text);
    if (name != null) {
      writeDescription(DescriptionWriter.pathOf(name));
    }
  }

  /** An earlier one is emptied if there is no longer a level type. */
  private void writeDescription(String path) {
    List<Described.Type> types =
        plans.stream()
            .filter(ClassPlan.Factory.class::isInstance)
            .map(plan -> ((ClassPlan.Factory) plan).described())
            .toList();
    if (!types.isEmpty()
        || (!earlierClasses.isEmpty() && compiler.earlierResource(path).isPresent())) {
      writeResource(path, DescriptionWriter.textOf(types));
    }
  }

  private void writeResource(String path, String text) {
    try {
      compiler.writeResource(path, text, declaredOwners());
    } catch (IOException e) {
      reporter.reportOnBuild(Problem.CANNOT_WRITE, path, e);
    }
  }

  /**
   * A class belongs to one jar, so a name derived from one differs from every other jar's, and from
   * that of the tests.
   */
  private ClassName defaultName() {
    ClassName first = owners().get(0);
    return ClassName.get(
        first.packageName(), "SceneLinks_" + HexFormat.of().toHexDigits(Contract.hash(first)));
  }

  /**
   * The annotated classes, of which the first gives the default name. A class in the unnamed
   * package comes first, since no other package can see it. Otherwise the class that gave the name
   * last time does.
   */
  private List<ClassName> owners() {
    String earlierFirst = earlierClasses.isEmpty() ? "" : earlierClasses.get(0);
    return plans.stream()
        .map(ClassPlan::owner)
        .distinct()
        .sorted(
            Comparator.comparing((ClassName owner) -> !owner.packageName().isEmpty())
                .thenComparing(owner -> !owner.canonicalName().equals(earlierFirst)))
        .toList();
  }

  private List<DeclaredClass> declaredOwners() {
    return owners().stream()
        .flatMap(owner -> compiler.find(owner.canonicalName()).stream())
        .toList();
  }

  private ClassName checked(String requested) {
    if (!SourceVersion.isName(requested)) {
      reporter.reportOnBuild(Problem.ENTRY_NAME, requested, "is not a class's name");
      return defaultName();
    }
    int dot = requested.lastIndexOf('.');
    ClassName named =
        ClassName.get(requested.substring(0, Math.max(dot, 0)), requested.substring(dot + 1));
    Optional<DeclaredClass> existing = compiler.find(requested);
    if (existing.isEmpty()) {
      return named;
    }
    if (existing.get().asType().asSupertype(LINK_ENTRY.canonicalName()).isEmpty()) {
      reporter.reportOnBuild(Problem.ENTRY_NAME, requested, "names a class of yours");
    } else if (compiler.generatedEarlier(named)) {
      return named;
    } else {
      // Maven gives main and test code the same options. A second class of this name would hide
      // the first, and all the links that it reaches.
      reporter.reportOnBuild(Problem.ENTRY_NAME_TAKEN, requested, defaultName());
    }
    return defaultName();
  }
}
