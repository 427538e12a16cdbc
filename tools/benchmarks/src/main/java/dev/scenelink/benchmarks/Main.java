package dev.scenelink.benchmarks;

import dev.scenelink.benchmarks.canonicalizer.CanonicalizerSection;
import dev.scenelink.benchmarks.canonicalizer.MergeSection;
import dev.scenelink.benchmarks.check.CheckSection;
import dev.scenelink.benchmarks.engines.EngineSection;
import dev.scenelink.benchmarks.levels.LevelsSection;
import dev.scenelink.benchmarks.links.LinksSection;
import dev.scenelink.benchmarks.loading.LoadingSection;
import dev.scenelink.benchmarks.play.FramesSection;
import dev.scenelink.benchmarks.play.ProgressSection;
import dev.scenelink.benchmarks.processor.CompileTime;
import dev.scenelink.benchmarks.scenes.ScenesSection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Measures the sections named in {@code -Dsections=a,b}, or all of them. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws Exception {
    Map<String, Section> sections = new LinkedHashMap<>();
    sections.put("links", new LinksSection());
    sections.put("levels", new LevelsSection());
    sections.put("loading", new LoadingSection());
    sections.put("frames", new FramesSection());
    sections.put("progress", new ProgressSection());
    sections.put("canonicalizer", new CanonicalizerSection());
    sections.put("merge", new MergeSection());
    sections.put("scene-files", new ScenesSection());
    sections.put("scenes", EngineSection.builtIn());
    sections.put("ashley", EngineSection.ashley());
    sections.put("jme3", EngineSection.jme3());
    sections.put("artemis", EngineSection.artemis());
    sections.put("check", new CheckSection());
    sections.put("processor", new CompileTime());

    String chosen = System.getProperty("sections", "");
    for (String name : chosen.isEmpty() ? sections.keySet() : List.of(chosen.split(",", -1))) {
      Section section = sections.get(name);
      if (section == null) {
        throw new IllegalArgumentException(
            "There is no section '" + name + "'. Choose from " + sections.keySet() + ".");
      }
      measure(section, new Figures(name));
    }
  }

  private static void measure(Section section, Figures figures) throws Exception {
    Path scratch = Files.createTempDirectory("scenelink");
    try {
      section.measure(figures, scratch);
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
