package dev.scenelink.processor;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.pipeline.Classes;
import dev.scenelink.processor.pipeline.Companion;
import dev.scenelink.processor.pipeline.CompanionReader;
import dev.scenelink.processor.pipeline.LinkDeclaration;
import dev.scenelink.processor.pipeline.Problem;
import dev.scenelink.processor.pipeline.Reporter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Reads a class that declares links, and checks that their names and hashes tell them apart. */
final class HolderReader implements CompanionReader {
  private final Reporter reporter;
  private final Classes classes;
  private final LinkReader linkReader;

  HolderReader(ProcessingEnvironment environment, Reporter reporter) {
    this.reporter = reporter;
    this.classes = new Classes(environment, reporter);
    this.linkReader = new LinkReader(environment, reporter);
  }

  @Override
  public boolean accepts(TypeElement type) {
    return LinkDeclaration.anyIn(type);
  }

  @Override
  public Optional<Companion> read(TypeElement type) {
    List<LinkDeclaration> declared = LinkDeclaration.in(type);
    List<Link> links = declared.stream().flatMap(link -> linkReader.read(link).stream()).toList();
    classes.checkVisible(type.asType(), type, type);
    checkFormerNames(declared);
    checkSavedNames(type, declared);
    checkHashes(declared);
    ClassName holder = ClassName.get(type);
    return Optional.of(
        new Companion(
            Companion.Kind.HOLDER,
            holder,
            holder.reflectionName(),
            new HolderWriter(holder, links)::addTo));
  }

  private void checkFormerNames(List<LinkDeclaration> declared) {
    for (LinkDeclaration link : declared) {
      for (String former : link.formerNames()) {
        if (!SourceVersion.isIdentifier(former)) {
          reporter.report(Problem.FORMER_NAME, link.place(), link, former);
        }
      }
    }
  }

  private void checkSavedNames(TypeElement type, List<LinkDeclaration> declared) {
    Map<String, LinkDeclaration> taken = new HashMap<>();
    for (TypeElement superclass : Classes.superclassesOf(type)) {
      for (LinkDeclaration link : LinkDeclaration.in(superclass)) {
        savedNames(link).forEach(name -> taken.putIfAbsent(name, link));
      }
    }
    for (LinkDeclaration link : declared) {
      for (String name : savedNames(link)) {
        LinkDeclaration other = taken.putIfAbsent(name, link);
        if (other != null) {
          reporter.report(Problem.DUPLICATE_NAME, link.place(), link, other, name);
        }
      }
    }
  }

  private static List<String> savedNames(LinkDeclaration link) {
    String prefix = link.weak() ? ClassName.get(link.holder()).reflectionName() + "#" : "";
    return Stream.concat(Stream.of(link.name()), link.formerNames().stream())
        .distinct()
        .map(name -> prefix + name)
        .toList();
  }

  private void checkHashes(List<LinkDeclaration> declared) {
    Map<Integer, LinkDeclaration> taken = new HashMap<>();
    for (LinkDeclaration link : declared) {
      LinkDeclaration other = taken.putIfAbsent(Contract.hash(link.name()), link);
      if (other != null) {
        reporter.report(Problem.HASH_COLLISION, link.place(), link, other);
      }
    }
  }
}
