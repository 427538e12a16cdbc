package dev.scenelink.processor.codec;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.pipeline.Classes;
import dev.scenelink.processor.pipeline.Lombok;
import dev.scenelink.processor.pipeline.Problem;
import dev.scenelink.processor.pipeline.Properties;
import dev.scenelink.processor.pipeline.Reporter;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Works out how code that is generated in the package of {@code home} gets and sets a member. */
final class AccessReader {
  private final Elements elements;
  private final Types types;
  private final Reporter reporter;
  private final Classes classes;
  private final Properties properties;
  private final TypeElement home;

  AccessReader(ProcessingEnvironment environment, Reporter reporter, TypeElement home) {
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.reporter = reporter;
    this.classes = new Classes(environment, reporter);
    this.properties = new Properties(environment, classes);
    this.home = home;
  }

  /** Whether only code in the package of the member's class could reach it. */
  boolean needsHelper(Site site) {
    Member member = site.member();
    return !isDirect(site)
        && !elements.getPackageOf(member.declarer()).equals(elements.getPackageOf(home))
        && (getter(site).isEmpty() || (setter(site).isEmpty() && !member.isFinal()))
        && (!member.element().getModifiers().contains(Modifier.PRIVATE)
            || member.link().isPresent());
  }

  Optional<SavedField> read(Site site, SavedType type) {
    Member member = site.member();
    boolean inRecord = member.declarer().getKind() == ElementKind.RECORD;
    boolean filled = member.isFinal() && !inRecord;
    Optional<String> getter = Optional.empty();
    Optional<String> setter = Optional.empty();
    if (inRecord) {
      getter = Optional.of(member.name());
    } else if (filled && !canBeFilled(site, type)) {
      return refuse(Problem.FINAL_FIELD, site);
    } else if (!isDirect(site)) {
      getter = getter(site);
      setter = setter(site);
      if (getter.isEmpty() || (setter.isEmpty() && !member.isFinal())) {
        return refuse(Problem.UNREACHABLE_FIELD, site);
      }
    }
    Optional<ClassName> hiddenIn =
        Optional.of(ClassName.get(member.declarer())).filter(unused -> isHidden(site));
    return Optional.of(
        new SavedField(member.name(), site.keys(), type, hiddenIn, getter, setter, filled));
  }

  /** A link's mistakes are reported where links are checked. */
  private Optional<SavedField> refuse(Problem problem, Site site) {
    if (site.member().link().isEmpty()) {
      reporter.report(problem, site.place(), site.member());
    }
    return Optional.empty();
  }

  private boolean canBeFilled(Site site, SavedType type) {
    return type instanceof SavedType.ListOf
        || type instanceof SavedType.ArrayOf
        || (type instanceof SavedType.Value
            && types.asElement(site.type(types)).getKind() != ElementKind.RECORD);
  }

  private boolean isDirect(Site site) {
    Member member = site.member();
    return !member.isProperty()
        && classes.isVisible(member.element(), home)
        && (!isHidden(site) || classes.isVisible(member.declarer(), home));
  }

  /** Whether {@code owner.name} means another field, or none, though the declarer's is in reach. */
  private boolean isHidden(Site site) {
    Member member = site.member();
    if (!member.isField() || member.declarer().equals(site.owner()) || isHelper(site)) {
      return false;
    }
    return !ElementFilter.fieldsIn(elements.getAllMembers(site.owner())).stream()
        .filter(field -> field.getSimpleName().contentEquals(member.name()))
        .toList()
        .equals(List.of(member.element()));
  }

  private Optional<String> getter(Site site) {
    return properties
        .getter(receiver(site), home, site.member().name(), typeSeenByReceiver(site))
        .or(() -> Lombok.getter(site.member().element()));
  }

  private Optional<String> setter(Site site) {
    return properties
        .setter(receiver(site), home, site.member().name(), typeSeenByReceiver(site))
        .or(() -> Lombok.setter(site.member().element()));
  }

  private TypeElement receiver(Site site) {
    return isHelper(site) ? home : site.owner();
  }

  private TypeMirror typeSeenByReceiver(Site site) {
    return isHelper(site) ? site.declaredType() : site.type(types);
  }

  /** A helper's methods take the superclass, since they may not be able to name the owner. */
  private boolean isHelper(Site site) {
    return home.equals(site.member().declarer()) && !home.equals(site.owner());
  }
}
