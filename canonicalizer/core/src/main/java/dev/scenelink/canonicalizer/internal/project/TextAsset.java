package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.MalformedSceneException;
import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.Guids;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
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
import java.util.Objects;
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
 * @param notRewritable the prefabs whose objects it names in text that is no plain reference
 * @param whyKept why it keeps its own IDs, and needs all that it instantiates to keep theirs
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
    Set<String> notRewritable,
    @Nullable Kept whyKept,
    @Nullable MalformedSceneException problem) {

  /** The reason to give for a file itself, and the one for the prefabs that it instantiates. */
  record Kept(String own, String ofSources, Set<String> sources) {}

  /** Reads a file, given the GUIDs of all prefabs, each mapped to the one copy to keep. */
  static TextAsset read(
      Path file, PrefabMeta meta, Map<String, String> prefabs, GlobalIds globalIds)
      throws IOException {
    try {
      String named = globalIds.objection(UnityProject.guidOfScene(file), id -> true);
      return scan(file, SizeLimit.read(file), meta, prefabs, named);
    } catch (MalformedSceneException problem) {
      Set<String> mentions = Guids.mentionedIn(file);
      mentions.retainAll(prefabs.keySet());
      return new TextAsset(
          file, "", meta.guid(), null, List.of(), mentions, Set.of(), Set.of(), null, problem);
    }
  }

  private static TextAsset scan(
      Path path,
      byte[] text,
      PrefabMeta meta,
      Map<String, String> prefabs,
      @Nullable String named) {
    String guid = meta.guid();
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
    LongIntMap understood = new LongIntMap(references.size());
    references.forEach(reference -> understood.put(reference.guidStart(), 0));
    Set<String> notRewritable =
        Guids.withAnObjectIn(text, offset -> understood.get(offset) != LongIntMap.ABSENT);
    notRewritable.retainAll(prefabs.keySet());
    mentions.addAll(notRewritable);
    Kept kept = documents == null ? null : whyKept(path, meta, documents, named);
    return new TextAsset(
        path,
        digest(text),
        guid,
        ids,
        List.copyOf(targets),
        mentions,
        dependencies,
        notRewritable,
        kept,
        null);
  }

  /**
   * A bake or a {@code GlobalObjectId} knows an object of an instance by its ID in the prefab. A
   * prefab whose GUID is in doubt may be known by numbers that follow from the IDs of all that it
   * nests.
   */
  private static @Nullable Kept whyKept(
      Path path, PrefabMeta meta, ScannedDocuments documents, @Nullable String named) {
    String fault = meta.fault();
    Bake bake = Bake.of(documents);
    if (fault == null && bake == null && named == null) {
      return null;
    }
    Set<String> sources = new TreeSet<>(PrefabIds.of(documents).sources.values());
    if (named != null) {
      return new Kept(named, "it is placed in " + path.getFileName() + ", and " + named, sources);
    }
    return fault != null
        ? new Kept(fault, "it is nested in a prefab whose " + fault, sources)
        : new Kept(Objects.requireNonNull(bake).ofScene(), bake.ofPrefabsIn(path), sources);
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
