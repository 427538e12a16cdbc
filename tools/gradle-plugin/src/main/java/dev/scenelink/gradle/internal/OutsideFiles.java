package dev.scenelink.gradle.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Finds the templates, tilesets and levels outside a task's folders that its levels name. A path
 * that leaves those folders has {@code ..} in it, so no format needs to be understood.
 */
final class OutsideFiles {
  private static final Pattern OF_LEVELS =
      Pattern.compile("(?i).*\\.(tm[xj]|ts[xj]|t[xj]|json|xml|world|tiled-project|ldtkl?|gltf)");

  private OutsideFiles() {}

  /** A digest of each such file's bytes, in an order that does not depend on the checkout. */
  static List<String> digests(Set<File> inside) throws IOException {
    Set<File> seen = new HashSet<>(inside);
    Deque<File> waiting = new ArrayDeque<>(inside);
    List<String> digests = new ArrayList<>();
    while (!waiting.isEmpty()) {
      File file = waiting.pop();
      boolean isOutsideModel = file.getName().endsWith(".glb") && !inside.contains(file);
      if ((isOutsideModel || OF_LEVELS.matcher(file.getName()).matches()) && file.isFile()) {
        byte[] bytes = Files.readAllBytes(file.toPath());
        if (!inside.contains(file)) {
          digests.add(file.getName() + " " + UUID.nameUUIDFromBytes(bytes));
        }
        for (String path : pathsUpwardsIn(isOutsideModel ? "" : new String(bytes, UTF_8))) {
          File named = new File(new File(file.getParentFile(), path).toURI().normalize());
          if (seen.add(named)) {
            waiting.add(named);
          }
        }
      }
    }
    return digests.stream().sorted().toList();
  }

  private static Set<String> pathsUpwardsIn(String text) {
    Set<String> paths = new TreeSet<>();
    StringTokenizer values = new StringTokenizer(text.contains("..") ? text : "", "\"<>#\r\n");
    while (values.hasMoreTokens()) {
      String value = values.nextToken();
      if (value.contains("..")) {
        paths.add(value.strip().replace("\\/", "/").replace("&amp;", "&"));
      }
    }
    return paths;
  }
}
