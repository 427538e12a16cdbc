package dev.scenelink.processor;

import static dev.scenelink.processor.pipeline.RuntimeTypes.LINK_ENTRY;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.pipeline.Companion;
import dev.scenelink.processor.pipeline.Companion.Kind;
import dev.scenelink.processor.pipeline.Output;
import dev.scenelink.processor.pipeline.Problem;
import dev.scenelink.processor.pipeline.Reporter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Gathers the module's companions, checks them against each other, and names their entry. */
final class Entry {
  private final Lookup lookup;
  private final Output output;
  private final Reporter reporter;
  private final List<String> earlierClasses;
  private final List<Companion> companions = new ArrayList<>();
  private final Map<Integer, ClassName> ownersByHash = new HashMap<>();
  private final Map<String, ClassName> ownersById = new HashMap<>();
  private @Nullable ClassName name;

  Entry(Lookup lookup, Output output, Reporter reporter) {
    this.lookup = lookup;
    this.output = output;
    this.reporter = reporter;
    this.earlierClasses = output.readResource(Index.PATH).map(Index::classesIn).orElse(List.of());
  }

  /** The classes that were annotated when this module was last compiled. */
  List<String> earlierClasses() {
    return earlierClasses;
  }

  void add(Companion companion, TypeElement owner) {
    if (name != null) {
      reporter.report(Problem.LATE_CLASS, owner, owner);
    }
    companions.add(companion);
    ClassName sameId =
        ownersById.putIfAbsent(companion.kind() + " " + companion.id(), companion.owner());
    if (sameId != null) {
      reporter.report(Problem.DUPLICATE_ID, owner, owner, sameId, companion.id());
    }
    if (companion.kind() != Kind.COMPONENT) {
      ClassName sameHash =
          ownersByHash.putIfAbsent(Contract.hash(companion.owner()), companion.owner());
      if (sameHash != null) {
        reporter.report(Problem.HASH_COLLISION, owner, owner, sameHash);
      }
    }
  }

  /** Writes the entry class, unless that is done or there is nothing for it to reach. */
  void writeClass(@Nullable String requestedName) {
    if (name != null || companions.isEmpty()) {
      return;
    }
    companions.sort(Comparator.comparing(companion -> companion.name().canonicalName()));
    ClassName chosen = requestedName == null ? defaultName() : checked(requestedName);
    for (ClassName owner : owners()) {
      if (owner.packageName().isEmpty() && !chosen.packageName().isEmpty()) {
        lookup
            .type(owner.canonicalName())
            .ifPresent(type -> reporter.report(Problem.UNNAMED_PACKAGE, type, type, chosen));
      }
    }
    if (!reporter.failed()) {
      name = chosen;
      output.writeClass(chosen, origins(), new EntryWriter(chosen, companions)::addTo);
    }
  }

  void writeIndex() {
    if (name != null) {
      List<String> classes = owners().stream().map(ClassName::canonicalName).toList();
      output.writeResource(Index.PATH, origins(), Index.text(name.canonicalName(), classes));
    } else if (!earlierClasses.isEmpty()) {
      output.writeResource(Index.PATH, List.of(), "");
    }
  }

  /** A named module's services come from its descriptor, and the index is ignored. */
  void checkProvidedBy(ModuleElement module) {
    if (name == null) {
      return;
    }
    String entry = name.canonicalName();
    if (ElementFilter.providesIn(module.getDirectives()).stream()
        .flatMap(provides -> provides.getImplementations().stream())
        .noneMatch(provider -> provider.getQualifiedName().contentEquals(entry))) {
      reporter.report(Problem.MISSING_PROVIDES, module, module.getQualifiedName(), entry);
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
   * The annotated classes. The first gives the default name: one in the unnamed package, which no
   * other package can see, or else the one that gave it last time.
   */
  private List<ClassName> owners() {
    String earlierFirst = earlierClasses.isEmpty() ? "" : earlierClasses.get(0);
    return companions.stream()
        .map(Companion::owner)
        .distinct()
        .sorted(
            Comparator.comparing((ClassName owner) -> !owner.packageName().isEmpty())
                .thenComparing(owner -> !owner.canonicalName().equals(earlierFirst)))
        .toList();
  }

  private List<TypeElement> origins() {
    return owners().stream().flatMap(o -> lookup.type(o.canonicalName()).stream()).toList();
  }

  private ClassName checked(String requested) {
    if (!SourceVersion.isName(requested)) {
      reporter.reportOnBuild(Problem.ENTRY_NAME, requested, "is not a class's name");
      return defaultName();
    }
    int dot = requested.lastIndexOf('.');
    ClassName named =
        ClassName.get(requested.substring(0, Math.max(dot, 0)), requested.substring(dot + 1));
    Optional<TypeElement> existing = lookup.type(requested);
    if (existing.isEmpty()) {
      return named;
    }
    if (!existing.get().getSuperclass().toString().equals(LINK_ENTRY.canonicalName())) {
      reporter.reportOnBuild(Problem.ENTRY_NAME, requested, "names a class of yours");
    } else if (output.holds(named)) {
      return named;
    } else {
      // Maven gives main and test code the same options. A second class of this name would hide
      // the first, and all the links that it reaches.
      reporter.reportOnBuild(Problem.ENTRY_NAME_TAKEN, requested, defaultName());
    }
    return defaultName();
  }
}
