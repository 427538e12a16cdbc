package dev.scenelink.benchmarks;

import dev.scenelink.benchmarks.canonicalizer.CanonicalizerSection;
import dev.scenelink.benchmarks.links.LinksSection;
import dev.scenelink.benchmarks.processor.CompileTime;
import dev.scenelink.benchmarks.scenes.ScenesSection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Measures the sections named in {@code -Dsections=a,b}, or all of them. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws Exception {
    Map<String, Section> sections = new LinkedHashMap<>();
    sections.put("links", new LinksSection());
    sections.put("canonicalizer", new CanonicalizerSection());
    sections.put("scenes", new ScenesSection());
    sections.put("processor", new CompileTime());

    String chosen = System.getProperty("sections", "");
    for (String name : chosen.isEmpty() ? sections.keySet() : List.of(chosen.split(",", -1))) {
      Section section = sections.get(name);
      if (section == null) {
        throw new IllegalArgumentException(
            "There is no section '" + name + "'. Choose from " + sections.keySet() + ".");
      }
      section.measure(new Figures(name));
    }
  }
}
