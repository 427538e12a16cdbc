package dev.scenelink.levels;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.play.LevelSource;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call of {@link Levels#travel}. */
final class Journey {
  private final Levels levels;
  private final LevelsInPlay inPlay;
  private final LinkedScenes scenes;
  private final Play play;

  Journey(Levels levels, LevelsInPlay inPlay) {
    this.levels = levels;
    this.inPlay = inPlay;
    this.scenes = inPlay.scenes;
    this.play = scenes.play();
  }

  /** The first two are a link's {@code address} and {@code visit}. */
  <T> T travel(
      Supplier<@Nullable LinkAddress> where, Predicate<Consumer<T>> visit, Object[] along) {
    List<T> target = new ArrayList<>(1);
    play.now(
        () -> {
          List<Member> company = new ArrayList<>();
          for (Object object : along) {
            company.add(LevelSource.requireMovable(scenes.require(object)));
          }
          List<Level> before = levels.loaded();
          Level to;
          try {
            to = arrive(where, visit, target);
          } catch (RuntimeException | Error failure) {
            List<Level> opened = levels.loaded();
            opened.removeAll(before);
            inPlay.unload(opened);
            throw failure;
          }
          company.forEach(member -> play.move(member, to.scene()));
          List<Level> others = new ArrayList<>(inPlay.inOrder);
          others.remove(to);
          inPlay.unload(others);
        });
    return target.get(0);
  }

  /** Loading one level may show that the target is in another. */
  private <T> Level arrive(
      Supplier<@Nullable LinkAddress> where, Predicate<Consumer<T>> visit, List<T> target) {
    LinkAddress address = where.get();
    if (address == null) {
      throw new LinkException(
          "The link is empty, so it leads to no level. Set it in the editor, or check its address first.");
    }
    Level level = levels.load(play.sceneOf(address));
    LinkAddress now = where.get();
    level = now == null ? level : levels.load(play.sceneOf(now));
    if (!visit.test(target::add)) {
      String why =
          inPlay.whyMissing(
              level.id.instance == null ? address : level.id.instance.sourceOf(address));
      throw new LinkException(
          "Nobody travelled, since "
              + level
              + " has no target for the link. "
              + (why != null ? why : "It is dead, or of another class."));
    }
    Level home = levels.levelOf(requireNonNull(target.get(0)));
    if (home == null) {
      throw new LinkException("Nobody travelled, since the link's target is in no level.");
    }
    return home;
  }
}
