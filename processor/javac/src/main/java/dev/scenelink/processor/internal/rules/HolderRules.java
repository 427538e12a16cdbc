package dev.scenelink.processor.internal.rules;

import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.model.Contract;
import dev.scenelink.processor.internal.model.Link;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks a class that declares links, and that their names and hashes tell them apart. */
final class HolderRules {
  private final Reporter reporter;
  private final LinkRules linkRules;

  HolderRules(Reporter reporter, AccessorFinder accessors) {
    this.reporter = reporter;
    this.linkRules = new LinkRules(reporter, accessors);
  }

  ClassPlan plan(DeclaredClass type) {
    List<DeclaredLink> declared = DeclaredLink.in(type);
    List<Link> links = declared.stream().flatMap(link -> linkRules.plan(link).stream()).toList();
    new Reach(type).checkNameable(type.asType(), type, reporter);
    for (DeclaredLink link : declared) {
      for (String name : link.formerNames()) {
        SavedNames.checkFormerName(name, link.place(), link.place(), reporter);
      }
    }
    checkSavedNames(type, declared);
    checkHashes(declared);
    return new ClassPlan.Holder(type.className(), links);
  }

  private void checkSavedNames(DeclaredClass type, List<DeclaredLink> declared) {
    Map<String, DeclaredLink> taken = new HashMap<>();
    for (DeclaredClass superclass : type.superclasses()) {
      for (DeclaredLink link : DeclaredLink.in(superclass)) {
        savedNames(link).forEach(name -> taken.putIfAbsent(name, link));
      }
    }
    for (DeclaredLink link : declared) {
      for (String name : savedNames(link)) {
        DeclaredLink other = taken.putIfAbsent(name, link);
        if (other != null) {
          reporter.report(Problem.DUPLICATE_NAME, link.place(), link, other, name);
        }
      }
    }
  }

  private static List<String> savedNames(DeclaredLink link) {
    String prefix = link.weak() ? link.holder().className().reflectionName() + "#" : "";
    return Stream.concat(Stream.of(link.name()), link.formerNames().stream())
        .distinct()
        .map(name -> prefix + name)
        .toList();
  }

  private void checkHashes(List<DeclaredLink> declared) {
    Map<Integer, DeclaredLink> taken = new HashMap<>();
    for (DeclaredLink link : declared) {
      DeclaredLink other = taken.putIfAbsent(Contract.hash(link.name()), link);
      if (other != null) {
        reporter.report(Problem.HASH_COLLISION, link.place(), link, other);
      }
    }
  }
}
