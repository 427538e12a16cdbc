package dev.scenelink.ksp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.internal.declared.Construction;
import dev.scenelink.processor.internal.declared.DeclaredAnnotation;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;
import dev.scenelink.processor.internal.initial.SourceConstruction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** A Kotlin or Java class, as KSP shows it. */
final class KspClass implements DeclaredClass, KspDeclaration {
  private final KSClassDeclaration node;
  private final SymbolReader reader;
  private final ClassName name;
  private @Nullable List<DeclaredMember> members;
  private @Nullable Construction construction;

  KspClass(KSClassDeclaration node, SymbolReader reader) {
    this.node = node;
    this.reader = reader;
    this.name = classNameOf(node);
  }

  /** A name that Java does not allow gets a stand-in, and its class counts as private. */
  private static ClassName classNameOf(KSDeclaration type) {
    String simpleName = hasJavaName(type) ? type.getSimpleName().asString() : "Unnamed";
    return type.getParentDeclaration() == null
        ? ClassName.get(type.getPackageName().asString(), simpleName)
        : classNameOf(type.getParentDeclaration()).nestedClass(simpleName);
  }

  private static boolean hasJavaName(KSDeclaration type) {
    return SourceVersion.isName(type.getSimpleName().asString());
  }

  @Override
  public KSClassDeclaration node() {
    return node;
  }

  @Override
  public ClassName className() {
    return name;
  }

  @Override
  public Kind kind() {
    return switch (node.getClassKind()) {
      case INTERFACE, ANNOTATION_CLASS -> Kind.INTERFACE;
      case ENUM_CLASS -> Kind.ENUM;
      case OBJECT -> node.isCompanionObject() ? Kind.CLASS : Kind.OBJECT;
      case CLASS, ENUM_ENTRY -> kindOfClass();
    };
  }

  private Kind kindOfClass() {
    if (Modifiers.has(node, "value") || Modifiers.has(node, "inline")) {
      return Kind.VALUE_CLASS;
    } else if (annotation("kotlin.jvm.JvmRecord").isPresent() || JavaRecords.isOne(node)) {
      return Kind.RECORD;
    }
    KSFunctionDeclaration primary =
        Modifiers.has(node, "data") ? node.getPrimaryConstructor() : null;
    return primary != null
            && primary.getParameters().size() == members(DeclaredMember.Kind.FIELD).size()
        ? Kind.DATA_CLASS
        : Kind.CLASS;
  }

  @Override
  public boolean isKotlin() {
    return !Symbols.isJava(node);
  }

  @Override
  public Set<Modifier> modifiers() {
    Set<Modifier> modifiers = Modifiers.visibilityOf(node);
    if (node.getParentDeclaration() == null) {
      // A top-level class that is private to its Kotlin file is visible in its package on the JVM.
      modifiers.remove(PRIVATE);
    } else if (!Modifiers.has(node, "inner")) {
      modifiers.add(STATIC);
    }
    if (!hasJavaName(node)) {
      modifiers.remove(PUBLIC);
      modifiers.add(PRIVATE);
    }
    if (UtilsKt.isAbstract(node) || Modifiers.has(node, "sealed")) {
      modifiers.add(ABSTRACT);
    }
    return modifiers;
  }

  @Override
  public List<DeclaredAnnotation> annotations() {
    return KspAnnotation.allOn(node);
  }

  @Override
  public Optional<DeclaredClass> enclosing() {
    return node.getParentDeclaration() instanceof KSClassDeclaration outer
        ? Optional.of(reader.classOf(outer))
        : Optional.empty();
  }

  @Override
  public List<TypeUse> typeParameters() {
    return node.getTypeParameters().stream().map(reader::variable).toList();
  }

  /** A supertype that does not exist yet may be a class, so it counts as the superclass. */
  @Override
  public Optional<TypeUse> superclass() {
    if (name.equals(ClassName.OBJECT) || isInterface(asType())) {
      return Optional.empty();
    }
    return supertypes()
        .filter(type -> !isInterface(type))
        .findFirst()
        .or(() -> Optional.of(reader.object()));
  }

  @Override
  public List<TypeUse> interfaces() {
    return supertypes().filter(KspClass::isInterface).toList();
  }

  private Stream<TypeUse> supertypes() {
    return Symbols.list(node.getSuperTypes()).stream().map(type -> reader.boxed(type.resolve()));
  }

  private static boolean isInterface(TypeUse type) {
    return type instanceof TypeUse.OfClass named
        && ((KspClass) named.declaration()).node.getClassKind() == ClassKind.INTERFACE;
  }

  @Override
  public List<DeclaredMember> members() {
    if (members == null) {
      members = new MemberReader(this, reader).read();
    }
    return members;
  }

  @Override
  public Construction construction() {
    if (construction == null) {
      construction = readConstruction();
    }
    return construction;
  }

  private Construction readConstruction() {
    KSFile file = node.getContainingFile();
    if (file == null) {
      return Construction.unknown("KSP hides the code of a compiled class");
    }
    try {
      String source = new String(Files.readAllBytes(Path.of(file.getFilePath())), UTF_8);
      return SourceConstruction.of(source, isKotlin(), name.simpleNames());
    } catch (IOException e) {
      return Construction.unknown("its source cannot be read: " + e);
    }
  }

  @Override
  public String toString() {
    return Symbols.nameOf(node);
  }
}
