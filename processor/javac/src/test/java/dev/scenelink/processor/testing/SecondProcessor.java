package dev.scenelink.processor.testing;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.util.List;
import javax.tools.JavaFileObject;

/**
 * Another processor that must treat each case as javac's does. The KSP module runs this module's
 * tests again with one registered as a service.
 */
public interface SecondProcessor {
  void assertAgrees(List<String> options, List<JavaFileObject> sources, Compilation javac)
      throws IOException;
}
