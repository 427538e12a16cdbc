package dev.scenelink.processor.internal.initial;

import static java.util.stream.Collectors.toSet;

import dev.scenelink.processor.internal.declared.Construction;
import dev.scenelink.processor.internal.declared.Initial;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Finds, in a class file, what its constructors give its fields. An incremental build shows the
 * classes that have not changed only in this form.
 */
public final class CompiledConstruction implements Construction {
  private static final String OF_LEVEL_OBJECT = "(Ldev/scenelink/levels/model/LevelObject;)V";
  private static final int MAJOR_VERSION_AT = 6;

  /** For each constructor, what it assigns. One that calls another lacks what that one does. */
  private final Map<String, Code> byDescriptor = new HashMap<>();

  private final Map<String, List<Code>> methods = new HashMap<>();

  private CompiledConstruction() {}

  /** Reads the bytes of a class file. */
  public static Construction of(byte[] classFile) {
    // ASM refuses a version that is newer than itself, though constructors look the same in all.
    byte[] bytes = classFile.clone();
    bytes[MAJOR_VERSION_AT] = 0;
    bytes[MAJOR_VERSION_AT + 1] = Opcodes.V17;
    ClassReader reader = new ClassReader(bytes);
    CompiledConstruction found = new CompiledConstruction();
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            Code code = new Code(reader.getClassName());
            if (name.equals("<init>")) {
              found.byDescriptor.put(descriptor, code);
            } else if ((access & Opcodes.ACC_STATIC) == 0) {
              found.methods.computeIfAbsent(name, any -> new ArrayList<>()).add(code);
            }
            return code;
          }
        },
        ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return found;
  }

  @Override
  public Optional<Initial> assigns(String field) {
    List<Optional<Initial>> values =
        byDescriptor.values().stream()
            .filter(each -> !each.callsAnother || each.assigned.containsKey(field))
            .map(each -> Optional.ofNullable(each.assigned.get(field)))
            .distinct()
            .toList();
    return values.size() > 1
        ? Optional.of(new Initial.Unknown("its constructors differ"))
        : values.stream().findFirst().orElse(Optional.empty());
  }

  @Override
  public Construction asCalled(boolean prefersLevelObject) {
    boolean takesObject = prefersLevelObject && byDescriptor.containsKey(OF_LEVEL_OBJECT);
    Code called = byDescriptor.get(takesObject ? OF_LEVEL_OBJECT : "()V");
    return called == null || called.callsAnother
        ? this
        : Construction.of(field -> Optional.ofNullable(called.assigned.get(field)), called.calls);
  }

  @Override
  public Set<String> calls() {
    return callsOf(byDescriptor.values());
  }

  @Override
  public Construction method(String name) {
    List<Code> overloads = methods.getOrDefault(name, List.of());
    return Construction.of(
        field ->
            Optional.of(Initial.COMPUTED)
                .filter(
                    any -> overloads.stream().anyMatch(each -> each.assigned.containsKey(field))),
        callsOf(overloads));
  }

  private static Set<String> callsOf(Collection<Code> methods) {
    return methods.stream().flatMap(each -> each.calls.stream()).collect(toSet());
  }

  /** Follows the constants on the stack, and forgets them at any instruction that computes. */
  private static final class Code extends MethodVisitor {
    private static final Initial THIS = new Initial.Name("", "this");
    private static final Initial NEW = new Initial.Name("", "new");
    private static final Initial EMPTY_ARRAY = new Initial.Call("[]", List.of());

    final Map<String, Initial> assigned = new HashMap<>();
    final Set<String> calls = new HashSet<>();
    boolean callsAnother;

    private final String owner;
    private final Deque<Initial> stack = new ArrayDeque<>();
    private final Set<Label> passed = new HashSet<>();

    /** Where the branches that are open will end. */
    private final Set<Label> ahead = new HashSet<>();

    private int unfinished;

    Code(String owner) {
      super(Opcodes.ASM9);
      this.owner = owner;
    }

    private Initial pop() {
      return stack.isEmpty() ? Initial.COMPUTED : stack.pop();
    }

    private void push(@Nullable Object value) {
      stack.push(new Initial.Literal(value instanceof Integer whole ? Long.valueOf(whole) : value));
    }

    private void pushArray() {
      stack.push(pop().equals(new Initial.Literal(0L)) ? EMPTY_ARRAY : Initial.COMPUTED);
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode == Opcodes.ACONST_NULL) {
        push(null);
      } else if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
        push(opcode - Opcodes.ICONST_0);
      } else if (opcode == Opcodes.LCONST_0 || opcode == Opcodes.LCONST_1) {
        push(opcode - Opcodes.LCONST_0);
      } else if (opcode >= Opcodes.FCONST_0 && opcode <= Opcodes.FCONST_2) {
        push((float) (opcode - Opcodes.FCONST_0));
      } else if (opcode == Opcodes.DCONST_0 || opcode == Opcodes.DCONST_1) {
        push((double) (opcode - Opcodes.DCONST_0));
      } else if (opcode != Opcodes.DUP || !NEW.equals(stack.peek())) {
        stack.clear();
      }
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
      if (opcode == Opcodes.NEWARRAY) {
        pushArray();
      } else {
        push(operand);
      }
    }

    @Override
    public void visitLdcInsn(Object value) {
      push(value);
    }

    @Override
    public void visitVarInsn(int opcode, int index) {
      if (opcode == Opcodes.ALOAD && index == 0) {
        stack.push(THIS);
      } else {
        stack.clear();
      }
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
      if (opcode == Opcodes.NEW) {
        unfinished++;
        stack.push(NEW);
      } else if (opcode == Opcodes.ANEWARRAY) {
        pushArray();
      } else if (opcode != Opcodes.CHECKCAST) {
        stack.clear();
      }
    }

    @Override
    public void visitFieldInsn(int opcode, String type, String name, String descriptor) {
      if (opcode == Opcodes.GETSTATIC) {
        stack.push(new Initial.Name(simpleName(type), name));
        return;
      }
      if (opcode == Opcodes.PUTFIELD) {
        Initial value = pop();
        if (pop().equals(THIS)) {
          assigned.put(name, ahead.isEmpty() ? value : Initial.COMPUTED);
        } else if (type.equals(owner)) {
          assigned.put(name, Initial.COMPUTED);
        }
      }
      stack.clear();
    }

    @Override
    public void visitMethodInsn(
        int opcode, String type, String name, String descriptor, boolean isInterface) {
      List<Initial> arguments = new ArrayList<>();
      for (int i = Type.getArgumentCount(descriptor); i > 0; i--) {
        arguments.add(0, pop());
      }
      if (name.equals("<init>") && unfinished > 0) {
        unfinished--;
        stack.push(
            pop().equals(NEW) ? new Initial.Call(simpleName(type), arguments) : Initial.COMPUTED);
      } else if (opcode == Opcodes.INVOKESTATIC && !descriptor.endsWith(")V")) {
        boolean boxes =
            name.equals("valueOf") && descriptor.matches("\\(.\\)Ljava/lang/(?!String).*");
        stack.push(boxes ? arguments.get(0) : new Initial.Call(name, arguments));
      } else {
        callsAnother |= name.equals("<init>") && type.equals(owner);
        if (opcode == Opcodes.INVOKESPECIAL || type.equals(owner)) {
          calls.add(name);
        }
        stack.clear();
      }
    }

    private static String simpleName(String internalName) {
      return internalName.replaceFirst(".*[/$]", "");
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
      branchTo(label);
    }

    @Override
    public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... labels) {
      branchTo(otherwise);
      List.of(labels).forEach(this::branchTo);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] labels) {
      visitTableSwitchInsn(0, 0, otherwise, labels);
    }

    private void branchTo(Label label) {
      stack.clear();
      if (!passed.contains(label)) {
        ahead.add(label);
      }
    }

    @Override
    public void visitLabel(Label label) {
      stack.clear();
      passed.add(label);
      ahead.remove(label);
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      stack.clear();
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
      stack.clear();
    }
  }
}
