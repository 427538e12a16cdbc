package dev.scenelink.processor.internal.rounds;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.rules.Reporter;
import dev.scenelink.processor.internal.write.SourceFile;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** What the processor needs of the compiler that runs it. */
public interface HostCompiler extends Reporter.Display {
  /** The class of this canonical name, as it is in the present round. */
  Optional<DeclaredClass> find(String name);

  /** Writes a class that belongs to one annotated class. */
  void writeClass(SourceFile file, DeclaredClass owner) throws IOException;

  /** Writes the entry, which any new annotated class would change. */
  void writeEntry(SourceFile file, List<DeclaredClass> owners) throws IOException;

  /** Writes a file among the classes. Any new annotated class would change it. */
  void writeResource(String path, String text, List<DeclaredClass> owners) throws IOException;

  /** A file that an earlier compilation left among the classes. */
  Optional<String> earlierResource(String path);

  /** Whether an earlier compilation into the same folders left the class, or its source. */
  boolean generatedEarlier(ClassName name);
}
