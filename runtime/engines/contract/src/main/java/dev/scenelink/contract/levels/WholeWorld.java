package dev.scenelink.contract.levels;

import static java.util.Objects.requireNonNull;

import dev.scenelink.contract.levels.Maps.Drawing;
import dev.scenelink.runtime.LinkAddress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The model: a game that keeps every level loaded, and so needs no IDs, no files and no progress.
 */
final class WholeWorld {
  /** The instance has its own copies of the first two maps. */
  static final List<String> LEVELS = List.of("a", "b", "c", "a@red", "b@red");

  /** One actor. */
  static final class Being {
    final String name;
    final @Nullable Drawing drawing;
    final boolean isRed;

    /** That of one which was spawned in play. */
    @Nullable LinkAddress address;

    String level;
    boolean dead;
    boolean disabled;

    /** Null while play has not changed it. */
    @Nullable Integer health;

    @Nullable Being friend;
    @Nullable Being far;

    Being(String name, @Nullable Drawing drawing, String level) {
      this.name = name;
      this.drawing = drawing;
      this.level = level;
      this.isRed = level.endsWith("@red");
    }

    int health() {
      return health != null ? health : drawing != null ? drawing.health : 1;
    }

    @Override
    public String toString() {
      return name + (isRed ? "@red" : "");
    }
  }

  final List<Being> beings = new ArrayList<>();

  /** Makes the beings of new drawings, whose targets are among them or have theirs. */
  void add(List<Drawing> drawings) {
    int first = beings.size();
    for (Drawing drawing : drawings) {
      beings.add(new Being(drawing.name, drawing, drawing.map));
      if (LEVELS.contains(drawing.map + "@red")) {
        beings.add(new Being(drawing.name, drawing, drawing.map + "@red"));
      }
    }
    for (Being being : beings.subList(first, beings.size())) {
      being.friend = targetOf(being, requireNonNull(being.drawing).friend);
      being.far = targetOf(being, being.drawing.far);
    }
  }

  private @Nullable Being targetOf(Being holder, @Nullable Drawing target) {
    boolean red = target != null && holder.isRed && LEVELS.contains(target.map + "@red");
    return beings.stream()
        .filter(it -> target != null && target.equals(it.drawing) && it.isRed == red)
        .findAny()
        .orElse(null);
  }

  List<Being> livingIn(String level) {
    return beings.stream().filter(it -> !it.dead && it.level.equals(level)).toList();
  }
}
