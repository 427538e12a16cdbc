package dev.scenelink.compatibility;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiField;
import japicmp.model.JApiMethod;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javassist.CtClass;
import javassist.Modifier;
import javassist.NotFoundException;

/** Lists what would stop a program that was written against one jar from working with another. */
final class ApiBreaks {
  private final List<String> found = new ArrayList<>();

  private ApiBreaks() {}

  /** Each break starts with the name of its class. */
  static List<String> between(Path oldJar, Path newJar) {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
    options.setOldClassPath(ClassPaths.release().stream().map(Path::toString).toList());
    options.setNewClassPath(ClassPaths.today().stream().map(Path::toString).toList());
    ApiBreaks breaks = new ApiBreaks();
    new JarArchiveComparator(options)
        .compare(archive(oldJar), archive(newJar)).stream()
            .filter(type -> type.getOldClass().filter(ApiBreaks::isVisible).isPresent())
            .forEach(breaks::addAllOf);
    return breaks.found;
  }

  private static JApiCmpArchive archive(Path jar) {
    return new JApiCmpArchive(jar.toFile(), "");
  }

  /** What an interface declares is public, but no program can name it if the interface is not. */
  private static boolean isVisible(CtClass type) {
    try {
      CtClass outer = type.getDeclaringClass();
      return isVisible(type.getModifiers()) && (outer == null || isVisible(outer));
    } catch (NotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private void addAllOf(JApiClass type) {
    String name = type.getFullyQualifiedName();
    add(name, type);
    add(name + " superclass", type.getSuperclass());
    type.getInterfaces().forEach(each -> add(name + " " + each.getFullyQualifiedName(), each));
    type.getConstructors().stream()
        .filter(
            each ->
                each.getOldConstructor().filter(old -> isVisible(old.getModifiers())).isPresent())
        .forEach(each -> add(name + " constructor", each));
    for (JApiMethod method : type.getMethods()) {
      if (!isNewAnnotationMemberWithDefault(method)) {
        add(name + "." + method.getName(), method);
      }
    }
    for (JApiField field : type.getFields()) {
      add(name + "." + field.getName(), field);
      // An old program's switch has no case for it, though the program still links.
      if (field.getChangeStatus() == JApiChangeStatus.NEW
          && Modifier.isEnum(field.getNewFieldOptional().orElseThrow().getModifiers())) {
        found.add(name + "." + field.getName() + ": ENUM_CONSTANT_ADDED");
      }
    }
  }

  private void add(String what, JApiCompatibility part) {
    part.getCompatibilityChanges().stream()
        .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
        .forEach(change -> found.add(what + ": " + change.getType()));
  }

  /** japicmp takes these for abstract methods, but no use of the annotation has to change. */
  private static boolean isNewAnnotationMemberWithDefault(JApiMethod method) {
    return method.getChangeStatus() == JApiChangeStatus.NEW
        && method.getNewMethod().orElseThrow().getMethodInfo2().getAttribute("AnnotationDefault")
            != null;
  }
}
