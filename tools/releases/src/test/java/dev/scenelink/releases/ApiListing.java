package dev.scenelink.releases;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists all that a game can call or override in a library, one member to a line. */
final class ApiListing {
  private static final int SHOWN =
      Modifier.PROTECTED | Modifier.ABSTRACT | Modifier.STATIC | Modifier.FINAL;

  private ApiListing() {}

  /** The listing of a folder of classes, which must be on the class path too. */
  static String of(Path classes) throws IOException, ClassNotFoundException {
    List<String> names;
    try (Stream<Path> files = Files.walk(classes)) {
      names =
          files
              .map(file -> classes.relativize(file).toString().replace(File.separatorChar, '.'))
              .filter(name -> name.matches("[^-]+\\.class") && !name.contains(".internal."))
              .map(name -> name.substring(0, name.length() - ".class".length()))
              .sorted()
              .toList();
    }
    List<String> types = new ArrayList<>();
    for (String name : names) {
      Class<?> type = Class.forName(name, false, ApiListing.class.getClassLoader());
      if (isApi(type)) {
        types.add(of(type));
      }
    }
    return String.join("\n", types);
  }

  static String of(Class<?> type) {
    Stream<Member> members =
        Stream.<Member[]>of(
                type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
            .flatMap(Stream::of);
    return header(type)
        + "\n"
        + members
            .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
            .sorted(
                comparing((Member member) -> member instanceof Method)
                    .thenComparing(Member::getName)
                    .thenComparing(ApiListing::describe))
            .map(member -> "  " + withoutPackages(describe(member)) + "\n")
            .collect(joining());
  }

  private static boolean isApi(Class<?> type) {
    Class<?> outer = type.getDeclaringClass();
    return isVisible(type.getModifiers()) && (outer == null || isApi(outer));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static String header(Class<?> type) {
    List<Type> parents = new ArrayList<>(List.of(type.getGenericInterfaces()));
    if (type.getSuperclass() != null && type.getSuperclass() != Object.class) {
      parents.add(0, type.getGenericSuperclass());
    }
    return (type.isInterface() ? "interface " : modifiers(type.getModifiers()) + "class ")
        + type.getCanonicalName()
        + withoutPackages(
            variables(type.getTypeParameters(), "") + list(" : ", parents.toArray(Type[]::new)));
  }

  private static String describe(Member member) {
    String start = modifiers(member.getModifiers());
    if (member instanceof Field field) {
      return start + field.getGenericType().getTypeName() + " " + field.getName();
    }
    Executable code = (Executable) member;
    String parameters = list("", code.getGenericParameterTypes());
    return start
        + variables(code.getTypeParameters(), " ")
        + (code instanceof Method method
            ? method.getGenericReturnType().getTypeName() + " " + method.getName()
            : "new")
        + "("
        + (code.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters)
        + ")"
        + list(" throws ", code.getGenericExceptionTypes())
        + (code instanceof Method method && method.getDefaultValue() != null ? " default" : "");
  }

  private static String modifiers(int all) {
    return (all & SHOWN) == 0 ? "" : Modifier.toString(all & SHOWN) + " ";
  }

  private static String variables(TypeVariable<?>[] variables, String end) {
    return variables.length == 0
        ? ""
        : Stream.of(variables)
            .map(each -> each.getName() + list(" extends ", each.getBounds()))
            .map(each -> each.replaceFirst(" extends java.lang.Object$", ""))
            .collect(joining(", ", "<", ">" + end));
  }

  private static String list(String start, Type[] types) {
    return types.length == 0
        ? ""
        : Stream.of(types).map(Type::getTypeName).collect(joining(", ", start, ""));
  }

  /** A type of an internal package keeps its whole name, so that it stands out. */
  private static String withoutPackages(String text) {
    return text.replaceAll("(?<![\\w.])(?![\\w.]*\\.internal\\.)([a-z]\\w*\\.)+(?=[A-Z])", "")
        .replace('$', '.');
  }
}
