package dev.scenelink.ksp;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static javax.lang.model.element.Modifier.TRANSIENT;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyAccessor;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Origin;
import com.palantir.javapoet.TypeName;
import dev.scenelink.processor.internal.declared.DeclaredAnnotation;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import kotlin.sequences.Sequence;

/** Reads the members of one class as the fields, methods and constructors that they compile to. */
final class MemberReader {
  private static final TypeUse VOID = new TypeUse.Primitive(TypeName.VOID);

  private final KspClass declarer;
  private final SymbolReader reader;
  private final Resolver resolver;
  private final List<DeclaredMember> members = new ArrayList<>();

  MemberReader(KspClass declarer, SymbolReader reader) {
    this.declarer = declarer;
    this.reader = reader;
    this.resolver = reader.resolver();
  }

  List<DeclaredMember> read() {
    if (JavaRecords.isOne(declarer.node())) {
      JavaRecords.componentsOf(declarer.node()).forEach(this::addComponent);
    }
    for (KSDeclaration declaration : inSourceOrder()) {
      if (declaration instanceof KSPropertyDeclaration property) {
        if (!declarer.isKotlin()) {
          addField(property, Modifiers.visibilityOf(property), KspAnnotation.allOn(property));
        } else if (property.getExtensionReceiver() == null) {
          addProperty(property);
        }
      } else if (declaration instanceof KSFunctionDeclaration function) {
        addFunction(function);
      } else if (declaration instanceof KSClassDeclaration entry
          && entry.getClassKind() == ClassKind.ENUM_ENTRY) {
        String name = entry.getSimpleName().asString();
        add(
            entry,
            DeclaredMember.Kind.ENUM_CONSTANT,
            name,
            EnumSet.of(PUBLIC, FINAL),
            KspAnnotation.allOn(entry),
            () -> new KspMember.Signature(name, declarer.asType(), List.of(), List.of()));
      }
    }
    if (declarer.isKotlin()) {
      // The stubs of kapt have fields first, and the order of links should not depend on the tool.
      members.sort(Comparator.comparing(member -> !member.isField()));
    }
    return members;
  }

  /** KSP groups the members of a Java source by kind. */
  private List<KSDeclaration> inSourceOrder() {
    List<KSDeclaration> all =
        new ArrayList<>(Symbols.list(resolver.getDeclarationsInSourceOrder(declarer.node())));
    if (declarer.node().getOrigin() == Origin.JAVA) {
      all.sort(
          Comparator.comparingInt(
              each -> each.getLocation() instanceof FileLocation at ? at.getLineNumber() : 0));
    }
    return all;
  }

  /**
   * A delegated {@code var} has no field of its own. It is shown with a private one, so that a
   * scene component saves it through its accessors.
   */
  private void addProperty(KSPropertyDeclaration property) {
    List<DeclaredAnnotation> annotations = KspAnnotation.allOn(property);
    boolean isJvmField = has(annotations, "kotlin.jvm.JvmField");
    boolean isLateinit = Modifiers.has(property, "lateinit");
    boolean isNonNull = reader.isNonNull(property.getType());
    KSPropertyAccessor getter = property.getGetter();
    KSPropertyAccessor setter = property.isMutable() ? property.getSetter() : null;
    if (property.isDelegated() ? property.isMutable() : property.getHasBackingField()) {
      Set<Modifier> visibility = EnumSet.of(PRIVATE);
      if (isJvmField || isLateinit) {
        visibility =
            setter == null ? Modifiers.visibilityOf(property) : Modifiers.visibilityOf(setter);
      }
      addField(property, visibility, withNotNull(annotations, isNonNull && !isLateinit));
    }
    if (getter != null && !isJvmField) {
      addAccessor(getter, "get", isNonNull);
    }
    if (setter != null && !isJvmField) {
      addAccessor(setter, "set", /* returnsNonNull= */ false);
    }
  }

  /** A component has no line of its own in KSP, but its accessor has. */
  private void addComponent(KSValueParameter component) {
    String name = Symbols.nameOf(component);
    KSDeclaration accessor =
        inSourceOrder().stream()
            .filter(each -> each.getSimpleName().asString().equals(name))
            .filter(each -> !Modifiers.isJavaStatic(each))
            .findFirst()
            .orElseThrow();
    add(
        accessor,
        DeclaredMember.Kind.FIELD,
        name,
        EnumSet.of(PRIVATE, FINAL),
        KspAnnotation.allOn(component),
        () -> new KspMember.Signature(name, typeOf(component), List.of(), List.of()));
  }

  private void addField(
      KSPropertyDeclaration property,
      Set<Modifier> modifiers,
      List<DeclaredAnnotation> annotations) {
    // KSP gives the modifier final to every field of a compiled Java class.
    if (!property.isMutable()) {
      modifiers.add(FINAL);
    }
    if (has(annotations, "kotlin.jvm.Transient") || Modifiers.isTransient(property, resolver)) {
      modifiers.add(TRANSIENT);
    }
    String name = property.getSimpleName().asString();
    add(
        property,
        DeclaredMember.Kind.FIELD,
        name,
        modifiers,
        annotations,
        () ->
            new KspMember.Signature(name, reader.typeOf(property.getType()), List.of(), List.of()));
  }

  private void addAccessor(KSPropertyAccessor accessor, String prefix, boolean returnsNonNull) {
    KSPropertyDeclaration property = accessor.getReceiver();
    List<DeclaredAnnotation> annotations = KspAnnotation.allOn(accessor);
    String simpleName = property.getSimpleName().asString();
    String name = prefix + Character.toUpperCase(simpleName.charAt(0)) + simpleName.substring(1);
    boolean isGetter = prefix.equals("get");
    add(
        property,
        DeclaredMember.Kind.METHOD,
        name,
        Modifiers.visibilityOf(accessor),
        withNotNull(annotations, returnsNonNull),
        () -> {
          TypeUse type = reader.typeOf(property.getType());
          return new KspMember.Signature(
              Objects.requireNonNullElse(resolver.getJvmName(accessor), name),
              isGetter ? type : VOID,
              isGetter ? List.of() : List.of(type),
              typesOf(resolver.getJvmCheckedException(accessor)));
        });
  }

  private void addFunction(KSFunctionDeclaration function) {
    String name = function.getSimpleName().asString();
    List<DeclaredAnnotation> annotations = KspAnnotation.allOn(function);
    if (!UtilsKt.isConstructor(function)) {
      add(
          function,
          DeclaredMember.Kind.METHOD,
          name,
          Modifiers.visibilityOf(function),
          annotations,
          () ->
              new KspMember.Signature(
                  declarer.isKotlin()
                      ? Objects.requireNonNullElse(resolver.getJvmName(function), name)
                      : name,
                  function.getReturnType() == null
                      ? VOID
                      : reader.resultOf(function.getReturnType()),
                  parametersOf(function),
                  typesOf(resolver.getJvmCheckedException(function))));
    } else if (declarer.node().getClassKind() != ClassKind.OBJECT) {
      addConstructor(function, () -> parametersOf(function));
      // Kotlin adds a constructor without parameters beside one whose parameters all have defaults.
      if ((function.equals(declarer.node().getPrimaryConstructor())
              || has(annotations, "kotlin.jvm.JvmOverloads"))
          && function.getParameters().stream().allMatch(KSValueParameter::getHasDefault)) {
        addConstructor(function, List::of);
      }
    }
  }

  private void addConstructor(KSFunctionDeclaration function, Supplier<List<TypeUse>> parameters) {
    add(
        function,
        DeclaredMember.Kind.CONSTRUCTOR,
        "<init>",
        Modifiers.visibilityOf(function),
        List.of(),
        () ->
            new KspMember.Signature(
                "<init>",
                VOID,
                parameters.get(),
                typesOf(resolver.getJvmCheckedException(function))));
  }

  /** A receiver and a continuation are parameters on the JVM. */
  private List<TypeUse> parametersOf(KSFunctionDeclaration function) {
    List<TypeUse> parameters = new ArrayList<>();
    if (function.getExtensionReceiver() != null) {
      parameters.add(reader.typeOf(function.getExtensionReceiver()));
    }
    for (KSValueParameter parameter : function.getParameters()) {
      parameters.add(typeOf(parameter));
    }
    if (Modifiers.has(function, "suspend")) {
      parameters.add(reader.find("kotlin.coroutines.Continuation").orElseThrow().asType());
    }
    return parameters;
  }

  /** The fields of a companion object are static ones of the class around it. */
  private void add(
      KSDeclaration node,
      DeclaredMember.Kind kind,
      String name,
      Set<Modifier> modifiers,
      List<DeclaredAnnotation> annotations,
      Supplier<KspMember.Signature> signature) {
    // KSP throws when it is asked for the modifiers of a compiled Java enum's constant.
    if (kind == DeclaredMember.Kind.ENUM_CONSTANT
        || Modifiers.isJavaStatic(node)
        || (declarer.node().isCompanionObject() && kind == DeclaredMember.Kind.FIELD)) {
      modifiers.add(STATIC);
    }
    if (has(annotations, "kotlin.jvm.JvmSynthetic")) {
      // Java cannot see it.
      modifiers.removeAll(Set.of(PUBLIC, PROTECTED));
      modifiers.add(PRIVATE);
    }
    members.add(new KspMember(node, kind, declarer, name, modifiers, annotations, signature));
  }

  private TypeUse typeOf(KSValueParameter parameter) {
    TypeUse type = reader.typeOf(parameter.getType());
    return parameter.isVararg() ? new TypeUse.OfArray(type) : type;
  }

  private List<TypeUse> typesOf(Sequence<KSType> types) {
    return Symbols.list(types).stream().map(reader::boxed).toList();
  }

  private static List<DeclaredAnnotation> withNotNull(
      List<DeclaredAnnotation> annotations, boolean isNonNull) {
    return isNonNull
        ? Stream.concat(annotations.stream(), Stream.of(KspAnnotation.NOT_NULL)).toList()
        : annotations;
  }

  private static boolean has(List<DeclaredAnnotation> annotations, String name) {
    return annotations.stream().anyMatch(annotation -> annotation.name().equals(name));
  }
}
