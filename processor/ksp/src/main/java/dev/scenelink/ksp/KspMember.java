package dev.scenelink.ksp;

import com.google.devtools.ksp.symbol.KSNode;
import dev.scenelink.processor.internal.declared.DeclaredAnnotation;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** A member. Its signature is resolved only when a rule asks, since few of them are needed. */
record KspMember(
    KSNode node,
    Kind kind,
    DeclaredClass declarer,
    String name,
    Set<Modifier> modifiers,
    List<DeclaredAnnotation> annotations,
    Supplier<Signature> signature)
    implements DeclaredMember, KspDeclaration {

  /** What the member is on the JVM. */
  record Signature(String jvmName, TypeUse type, List<TypeUse> parameters, List<TypeUse> thrown) {}

  @Override
  public String jvmName() {
    return signature.get().jvmName();
  }

  @Override
  public TypeUse type() {
    return signature.get().type();
  }

  @Override
  public List<TypeUse> parameters() {
    return signature.get().parameters();
  }

  @Override
  public List<TypeUse> thrown() {
    return signature.get().thrown();
  }

  @Override
  public String toString() {
    return declarer + "." + name;
  }
}
