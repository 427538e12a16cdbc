package dev.scenelink.runtime.play;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.Saved;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.Shelf;
import dev.scenelink.runtime.Shelves;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import java.util.ArrayList;
import java.util.List;

/** A small game whose objects have every kind of progress. Its scenes are "inn" and "mill". */
final class Village {
  enum Mood {
    CALM,
    ANGRY
  }

  static final class Spot {
    float x;
    double y;
  }

  static final class Folk {
    final String name;
    House house;
    @Saved boolean awake;
    @Saved long gold = 5;
    @Saved String motto = "";
    @Saved Mood mood = Mood.CALM;
    @Saved List<Spot> path = new ArrayList<>();
    @CrossSceneReference Link<Folk> friend;
    @CrossSceneReference List<Folk> debtors = new ArrayList<>();

    Folk(String name) {
      this.name = name;
    }
  }

  static final class House extends Shelf {
    final List<Folk> folk = new ArrayList<>();

    House(String id) {
      super(id);
    }

    void add(Folk one) {
      one.house = this;
      folk.add(one);
    }

    @Override
    protected List<?> objects() {
      return folk;
    }

    @Override
    protected void drop(Object object) {
      folk.remove(object);
      ((Folk) object).house = null;
    }
  }

  final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  final Shelves<House> houses =
      new Shelves<>(manager, it -> it instanceof Folk folk ? folk.house : null);
  final List<String> reports = new ArrayList<>();

  Village() {
    manager.setProblemHandler(
        new LinkProblemHandler() {
          @Override
          public void handle(LinkProblem problem) {
            reports.add(problem.toString());
          }

          @Override
          public void warn(String message) {
            reports.add(message);
          }
        });
    houses.keepsProgress = true;
    houses.origins = it -> new Drawn((Folk) it);
    houses.links.addFinder(
        id ->
            List.of("inn", "mill").contains(id)
                ? houses.links.sourceOf(() -> houses.open(read(id), null), Village::take)
                : null);
  }

  static LinkAddress addressOf(String house, int number) {
    return LinkAddress.of(house, LinkId.derive(house, "" + number));
  }

  House load(String id, SceneInstance instance) {
    House house = read(id);
    houses.load(List.of(house), instance);
    return house;
  }

  private static House read(String id) {
    House house = new House(id);
    for (int i = 0; i < 4; i++) {
      house.add(new Folk("" + i));
    }
    house.markRead();
    return house;
  }

  private static void take(Member member) {
    ((Folk) member.object()).house = null;
    if (member.scene().front() instanceof House house) {
      house.add((Folk) member.object());
    }
  }

  private static final class Drawn extends Origin {
    private final String scene;
    private final String name;

    Drawn(Folk folk) {
      super("Folk", folk.name, 1, 2, 3, false);
      this.scene = folk.house.id;
      this.name = folk.name;
    }

    @Override
    public LinkId id() {
      return LinkId.derive(scene, name);
    }

    @Override
    public String key() {
      return name;
    }
  }
}
