package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** A method or field, as bytecode names it. */
record Reference(String owner, String name, String descriptor) {
  /** All that the classes in a folder declare or use, through method references too. */
  static Set<Reference> allIn(Path classes) throws IOException {
    Set<Reference> found = new LinkedHashSet<>();
    Remapper watcher =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String mapMethodName(String owner, String name, String descriptor) {
            found.add(new Reference(owner, name, descriptor));
            return name;
          }

          @Override
          public String mapFieldName(String owner, String name, String descriptor) {
            return mapMethodName(owner, name, descriptor);
          }
        };
    for (Path file : Folders.files(classes, ".class")) {
      new ClassReader(Files.readAllBytes(file))
          .accept(new ClassRemapper(new ClassWriter(0), watcher), 0);
    }
    assertThat(found).isNotEmpty();
    return found;
  }
}
