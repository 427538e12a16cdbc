package dev.scenelink.ksp;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.toMap;

import com.google.testing.compile.Compilation;
import dev.scenelink.processor.internal.rules.Problem;
import dev.scenelink.processor.testing.Javac;
import dev.scenelink.processor.testing.SecondProcessor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Runs each of the processor's cases under KSP too: errors, lines and generated text must match.
 */
public final class KspAgreesWithJavac implements SecondProcessor {
  private static final String ENTRY_OPTION = "-Ascenelink.entry=";

  @Override
  public void assertAgrees(List<String> options, List<JavaFileObject> sources, Compilation javac)
      throws IOException {
    Ksp ksp =
        new Ksp(
            textsOf(sources),
            processorOptions(options),
            Javac.libraries(options.contains("-sourcepath")));

    List<String> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> error : javac.errors()) {
      String message = error.getMessage(null);
      // KSP itself finds the errors that are not ours only later.
      if (message.startsWith("[SceneLink") && !message.contains(Problem.CANNOT_WRITE.tag())) {
        errors.add(lineOf(error) + "\n" + message);
      }
    }
    assertWithMessage("errors under KSP").that(ksp.errors).containsExactlyElementsIn(errors);
    if (javac.errors().isEmpty()) {
      Map<String, String> generated =
          textsOf(
              javac.generatedFiles().stream()
                  .filter(file -> file.getKind() != JavaFileObject.Kind.CLASS)
                  .toList());
      assertThat(ksp.generated.keySet()).isEqualTo(generated.keySet());
      generated.forEach((path, text) -> assertThat(ksp.generated.get(path)).isEqualTo(text));
    }
  }

  private static Map<String, String> processorOptions(List<String> options) {
    return options.stream()
        .filter(option -> option.startsWith(ENTRY_OPTION))
        .collect(
            toMap(option -> "scenelink.entry", option -> option.substring(ENTRY_OPTION.length())));
  }

  private static Map<String, String> textsOf(List<JavaFileObject> files) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (JavaFileObject file : files) {
      texts.put(
          file.getName().replaceFirst("^/\\w+_OUTPUT/", ""), file.getCharContent(false).toString());
    }
    return texts;
  }

  private static String lineOf(Diagnostic<? extends JavaFileObject> error) throws IOException {
    return error.getSource() == null
        ? ""
        : error
            .getSource()
            .getCharContent(false)
            .toString()
            .lines()
            .toList()
            .get((int) error.getLineNumber() - 1);
  }
}
