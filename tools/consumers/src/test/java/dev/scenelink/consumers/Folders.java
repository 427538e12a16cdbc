package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Lists, copies, edits and fingerprints trees of files. */
final class Folders {
  private Folders() {}

  static List<Path> files(Path folder, String suffix) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(f -> Files.isRegularFile(f) && f.toString().endsWith(suffix))
          .sorted()
          .toList();
    }
  }

  /** Copies what a fresh clone would have. */
  static Path copySources(Path from, Path to) throws IOException {
    Files.createDirectories(to);
    try (Stream<Path> children = Files.list(from)) {
      for (Path child : children.toList()) {
        String name = child.getFileName().toString();
        if (!Files.isDirectory(child)) {
          Files.copy(child, to.resolve(name));
        } else if (!name.equals("target") && !name.equals(".git")) {
          copySources(child, to.resolve(name));
        }
      }
    }
    return to;
  }

  /** Replaces the first match of a pattern, which the file must have. */
  static void edit(Path file, String pattern, String replacement) throws IOException {
    String text = Files.readString(file);
    assertThat(text).containsMatch(pattern);
    Files.writeString(file, text.replaceFirst(pattern, Matcher.quoteReplacement(replacement)));
  }

  /** The SHA-256 of each file, by its path within the folder. */
  static Map<Path, String> digests(Path folder, String suffix)
      throws IOException, NoSuchAlgorithmException {
    MessageDigest sha = MessageDigest.getInstance("SHA-256");
    Map<Path, String> digests = new TreeMap<>();
    for (Path file : files(folder, suffix)) {
      digests.put(
          folder.relativize(file), HexFormat.of().formatHex(sha.digest(Files.readAllBytes(file))));
    }
    return digests;
  }
}
