package dev.scenelink.releases;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The files in {@code api} list the libraries as they are, so a new member shows in a diff. */
public final class PublicApiTest {
  private static final Path ROOT = Path.of("../..");
  private static final Path LISTINGS = Path.of("api");
  private static final Set<String> ONLY_FOR_BUILDS =
      Set.of("bom", "processor", "ksp", "maven-plugin", "gradle-plugin");
  private static final String ADVICE =
      "If the change of the API is meant, run: mvn -q -Papi test -pl tools/releases -am";

  @Test
  void theListingsAreThoseOfThePublishedLibraries() throws Exception {
    Map<String, String> today = new TreeMap<>();
    for (String module : find("<module>(.+)</module>", ROOT.resolve("pom.xml"))) {
      Path pom = ROOT.resolve(module).resolve("pom.xml");
      for (String name : find("(?m)^  <artifactId>scenelink-(.+)</artifactId>", pom)) {
        if (find("<unpublished>(true)<", pom).isEmpty() && !ONLY_FOR_BUILDS.contains(name)) {
          today.put(name + ".txt", ApiListing.of(pom.resolveSibling("target/classes")));
        }
      }
    }
    if (Boolean.getBoolean("rewriteApi")) {
      for (String file : listed()) {
        Files.delete(LISTINGS.resolve(file));
      }
      for (Map.Entry<String, String> listing : today.entrySet()) {
        Files.writeString(LISTINGS.resolve(listing.getKey()), listing.getValue());
      }
    }

    assertWithMessage(ADVICE).that(today.keySet()).containsExactlyElementsIn(listed());
    for (Map.Entry<String, String> listing : today.entrySet()) {
      assertWithMessage("api/%s is out of date. %s", listing.getKey(), ADVICE)
          .that(listing.getValue())
          .isEqualTo(Files.readString(LISTINGS.resolve(listing.getKey())).replace("\r", ""));
    }
  }

  private static List<String> find(String pattern, Path pom) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(pom))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static List<String> listed() throws IOException {
    try (Stream<Path> files = Files.list(LISTINGS)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }

  public abstract static class Sample<T extends Number> implements Runnable {
    public static final int SIZE = 1;
    int hidden;

    protected Sample(String... names) throws IOException {}

    public abstract <R> List<R> map(Map.Entry<T, R> entry);
  }

  @Test
  void aListingHasWhatASubclassOrACallerSees() {
    assertThat(ApiListing.of(Sample.class))
        .isEqualTo(
            """
            abstract static class dev.scenelink.releases.PublicApiTest.Sample<T extends Number> : Runnable
              static final int SIZE
              protected new(String...) throws IOException
              abstract <R> List<R> map(Map.Entry<T, R>)
            """);
  }
}
