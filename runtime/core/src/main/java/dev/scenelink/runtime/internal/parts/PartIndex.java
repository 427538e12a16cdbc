package dev.scenelink.runtime.internal.parts;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the owner of a part among the {@link SceneParts} that have joined. The first few scenes are
 * asked one by one, so that they cost nothing to load. The parts of all others are copied into a
 * shared table, which is in many pieces so that its growth never stalls a frame.
 *
 * @param <V> an owner
 */
public final class PartIndex<V> {
  private static final int MOST_ASKED = 8;
  private static final int PIECE_BITS = 9;

  private final List<SceneParts<V>> asked = new ArrayList<>();
  private final List<IdentityHashMap<Object, V>> pieces = new ArrayList<>();

  public @Nullable V ownerOf(Object part) {
    V owner = pieces.isEmpty() ? null : pieceOf(part).get(part);
    for (int i = 0; owner == null && i < asked.size(); i++) {
      owner = asked.get(i).ownerOf(part);
    }
    return owner;
  }

  /** Returns false if there is no room, so that the scene must {@link #put} its parts. */
  boolean startAsking(SceneParts<V> scene) {
    if (asked.size() < MOST_ASKED) {
      return asked.add(scene);
    }
    while (pieces.size() < 1 << PIECE_BITS) {
      pieces.add(new IdentityHashMap<>(4));
    }
    return false;
  }

  void stopAsking(SceneParts<V> scene) {
    asked.remove(scene);
  }

  void put(Object part, V owner) {
    pieceOf(part).put(part, owner);
  }

  void remove(Object part, V owner) {
    IdentityHashMap<Object, V> piece = pieceOf(part);
    if (piece.get(part) == owner) {
      piece.remove(part);
    }
  }

  private IdentityHashMap<Object, V> pieceOf(Object part) {
    return pieces.get((System.identityHashCode(part) * 0x9e3779b9) >>> (32 - PIECE_BITS));
  }
}
