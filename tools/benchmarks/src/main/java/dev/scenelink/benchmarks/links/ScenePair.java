package dev.scenelink.benchmarks.links;

import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A scene of holders and a scene of targets, as they are once parsed. Holders want their targets in
 * random order. Each record has its own copy of an ID, as a string and as a {@link LinkId}.
 */
final class ScenePair {
  static final String FIELD = "target";

  final String holderScene;
  final Object[] holders;
  final LinkId[] wantedIds;
  final String[] wantedGuids;

  final String targetScene;
  final Holders.Target[] targets;
  final LinkId[] ids;
  final String[] guids;

  /** The index of each holder's target. */
  final int[] wanted;

  ScenePair(String name, int links, int targetCount) {
    Random random = new Random(name.hashCode());
    targetScene = name + "-targets";
    targets = new Holders.Target[targetCount];
    ids = new LinkId[targetCount];
    guids = new String[targetCount];
    for (int i = 0; i < targetCount; i++) {
      targets[i] = new Holders.Target();
      ids[i] = LinkId.of(random.nextLong(), random.nextLong());
      guids[i] = ids[i].toString();
    }

    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < links; i++) {
      order.add(i % targetCount);
    }
    Collections.shuffle(order, random);
    wanted = order.stream().mapToInt(i -> i).toArray();

    holderScene = name + "-holders";
    holders = new Object[links];
    wantedIds = new LinkId[links];
    wantedGuids = new String[links];
    for (int i = 0; i < links; i++) {
      holders[i] = Holders.ofRandomClass(random);
      wantedGuids[i] = ids[wanted[i]].toString();
      wantedIds[i] = LinkId.parse(wantedGuids[i]);
    }
  }

  /** Fails unless every field holds its target, or unless every field is empty. */
  void expect(boolean linked) throws ReflectiveOperationException {
    for (int i = 0; i < holders.length; i++) {
      Object value = holders[i].getClass().getDeclaredField(FIELD).get(holders[i]);
      if (value != (linked ? targets[wanted[i]] : null)) {
        throw new IllegalStateException("Holder " + i + " holds " + value);
      }
    }
  }
}
