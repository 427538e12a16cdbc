package dev.scenelink.consumers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lists, copies and fingerprints trees of files. */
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
