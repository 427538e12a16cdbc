package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.Guids;
import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.ExternalReference;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What an update of references must remember about one text asset.
 *
 * @param digest of the bytes that were read
 * @param guid of a prefab that has one
 * @param ids of such a prefab, if it could be read
 * @param targets its references into prefabs
 * @param mentions the prefabs that it names, even if it could not be read
 * @param dependencies the prefabs whose IDs go into the keys of its instances
 * @param problem why it could not be read
 */
record TextAsset(
    Path file,
    String digest,
    @Nullable String guid,
    @Nullable PrefabIds ids,
    List<PrefabReference> targets,
    Set<String> mentions,
    Set<String> dependencies,
    @Nullable MalformedSceneException problem) {

  /** Reads a file, given the GUIDs of all prefabs, each mapped to the one copy to keep. */
  static TextAsset read(Path file, @Nullable String guid, Map<String, String> prefabs)
      throws IOException {
    try {
      return scan(file, SizeLimit.read(file), guid, prefabs);
    } catch (MalformedSceneException problem) {
      Set<String> mentions = Guids.mentionedIn(file);
      mentions.retainAll(prefabs.keySet());
      return new TextAsset(file, "", guid, null, List.of(), mentions, Set.of(), problem);
    }
  }

  private static TextAsset scan(
      Path path, byte[] text, @Nullable String guid, Map<String, String> prefabs) {
    List<ExternalReference> references = new ArrayList<>();
    ScannedDocuments documents = null;
    if (FileKinds.isSceneOrPrefab(path)) {
      ScannedFile file = BlockScanner.scan(text, references::add);
      CanonicalIds.choose(
          file, new BitSet()); // Every refusal must be known before any ID is chosen.
      documents = file.documents();
    } else {
      references = BlockScanner.externalReferences(text);
    }
    PrefabIds ids = guid == null || documents == null ? null : PrefabIds.of(documents);
    Set<PrefabReference> targets = new LinkedHashSet<>();
    Set<String> mentions = new TreeSet<>();
    Set<String> dependencies = new TreeSet<>(ids == null ? Set.of() : ids.sources.values());
    for (ExternalReference reference : references) {
      String prefab = prefabs.get(reference.guid(text));
      if (prefab == null) {
        continue;
      }
      mentions.add(prefab);
      if (reference.fileId() != CanonicalIds.PREFAB_HANDLE) {
        targets.add(new PrefabReference(prefab, reference.fileId()));
        if (documents != null && documents.isInstance(documents.around(reference.idStart()))) {
          dependencies.add(prefab);
        }
      }
    }
    String digest = digest(text);
    return new TextAsset(
        path, digest, guid, ids, List.copyOf(targets), mentions, dependencies, null);
  }

  /** Returns the bytes that were indexed, or fails if the file no longer holds them. */
  byte[] readAgain() throws IOException {
    byte[] text = readIf(file, digest);
    if (text == null) {
      throw FileResults.changedMeanwhile(file);
    }
    return text;
  }

  static byte @Nullable [] readIf(Path file, String digest) throws IOException {
    byte[] text = Files.size(file) > SizeLimit.MOST_BYTES ? null : Files.readAllBytes(file);
    return text != null && digest(text).equals(digest) ? text : null;
  }

  static String digest(byte[] text) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }
}
