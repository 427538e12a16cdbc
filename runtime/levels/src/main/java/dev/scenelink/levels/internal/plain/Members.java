package dev.scenelink.levels.internal.plain;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the member for an object. It is many small maps, since one large one would take several
 * frames' time whenever it grew.
 */
final class Members {
  private static final int MAPS = 256;

  private final List<Map<Object, Member>> maps = new ArrayList<>();

  Members() {
    for (int i = 0; i < MAPS; i++) {
      maps.add(new IdentityHashMap<>(2));
    }
  }

  @Nullable Member of(Object object) {
    return mapOf(object).get(object);
  }

  void add(Member member) {
    mapOf(member.object).put(member.object, member);
  }

  void remove(Member member) {
    mapOf(member.object).remove(member.object);
  }

  /** Each map uses the low bits of the hash, so they are chosen by all its bits. */
  private Map<Object, Member> mapOf(Object object) {
    return maps.get((System.identityHashCode(object) * 0x9e3779b9) >>> 24);
  }
}
