import dev.scenelink.contract.EngineContract;
import dev.scenelink.contract.Game;
import dev.scenelink.contract.Lever;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;

/**
 * Saves or opens two linked scenes in the current folder, in any engine. It is run from source
 * beside the release's engine contract, whose test for that engine is its first argument.
 */
public final class Castle {
  private Castle() {}

  public static void main(String[] args) throws Exception {
    Object test = make(Class.forName(args[0]));
    Method start =
        EngineContract.class.getDeclaredMethod(
            "start", CrossSceneReferenceManager.class, Path.class);
    start.setAccessible(true);
    CrossSceneReferenceManager links = CrossSceneReferenceManager.getInstance();
    Game<?> game = (Game<?>) start.invoke(test, links, Path.of("").toAbsolutePath());
    if (args[1].equals("save")) {
      save(game);
    } else {
      openAndSave(game);
    }
    links.assertAllResolved();
    System.exit(0);
  }

  private static Object make(Class<?> test) throws ReflectiveOperationException {
    Constructor<?> constructor = test.getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    return test.isMemberClass()
        ? constructor.newInstance(make(test.getEnclosingClass()))
        : constructor.newInstance();
  }

  private static <S> void save(Game<S> game) throws IOException {
    S hub = game.create("hub");
    S dungeon = game.create("dungeon");
    Object gate = game.addDoor(dungeon, "Gate");
    Lever lever = game.addLever(hub, "Lever");
    lever.setDoor(gate);
    lever.addDoor(game.addDoor(dungeon, "Trapdoor"));
    lever.addDoor(gate);
    game.save(List.of(hub, dungeon));
  }

  private static <S> void openAndSave(Game<S> game) throws IOException {
    S hub = game.load("hub", null);
    S dungeon = game.load("dungeon", null);
    Lever lever = game.lever(hub, "Lever");
    Object gate = game.door(dungeon, "Gate");
    boolean whole =
        gate.equals(lever.door())
            && lever.doors().equals(List.of(game.door(dungeon, "Trapdoor"), gate));
    System.out.println(whole ? "Every link holds" : "A link is lost");
    game.save(List.of(hub, dungeon));
  }
}
