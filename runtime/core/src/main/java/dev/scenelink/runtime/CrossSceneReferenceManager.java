package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.internal.life.Core;
import dev.scenelink.runtime.internal.life.CoreOwner;
import dev.scenelink.runtime.internal.life.ProgressSaver;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.progress.Progress;
import dev.scenelink.runtime.internal.progress.ProgressReader;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Pairs locators with resolvers, so that each link field holds its target whenever the target's
 * scene is loaded.
 *
 * <p>A manager belongs to the first thread that uses it, until that thread ends. Only {@link #post}
 * and the methods that say so may be called on others. A change that a listener or setter asks for
 * is queued, and runs after the current batch. Fields are named as in {@link SavedLink#field}.
 */
public final class CrossSceneReferenceManager extends CoreOwner implements AutoCloseable {
  private static final CrossSceneReferenceManager SHARED = new CrossSceneReferenceManager();

  private static final String NULL_TARGET = "target is null; call unlink to empty a field";

  private final Core core = Core.of(this);
  private final World world = core.world;
  private final Linking linking = core.linking;
  private final Batch batch = linking.batch;

  /** A manager that finds the generated entries through {@code ServiceLoader}. */
  public CrossSceneReferenceManager() {
    this(new LinkEntry[0]);
  }

  /** A manager that uses these generated entries alone, as named by {@code -Ascenelink.entry}. */
  public CrossSceneReferenceManager(LinkEntry... entries) {
    super(new ArrayList<>(Arrays.asList(entries)), new Values());
  }

  /**
   * The program's shared manager. It is never replaced; once closed, {@link #reset} opens it again.
   */
  public static CrossSceneReferenceManager getInstance() {
    return SHARED;
  }

  /**
   * Sets the fields that wait for this locator's targets.
   *
   * @throws LinkException if its scene or one of its IDs is registered already; nothing changes
   */
  public void register(CrossSceneReferenceLocator locator) {
    register(Collections.singletonList(locator.table), Collections.<LinkTable>emptyList());
  }

  /** Sets each of the resolver's fields to its target, or empties it until the target comes. */
  public void register(CrossSceneReferenceResolver resolver) {
    register(Collections.<TargetTable>emptyList(), Collections.singletonList(resolver.table));
  }

  private void register(List<TargetTable> locators, List<LinkTable> resolvers) {
    batch.change(() -> linking.registrar.register(locators, resolvers, () -> {}));
  }

  /** Empties the fields that hold this locator's targets. Their links wait. */
  public void unregister(CrossSceneReferenceLocator locator) {
    if (!isClosed()) {
      batch.change(() -> linking.registrar.unregister(locator.table));
    }
  }

  /** Empties the resolver's linked fields, and lets go of its holders. */
  public void unregister(CrossSceneReferenceResolver resolver) {
    if (!isClosed()) {
      batch.change(() -> linking.registrar.unregister(resolver.table));
    }
  }

  /**
   * Assigns a field and makes it a link at once, in place of any link that it had. If the target
   * does not fit the field, the field gets the one part of it that does.
   *
   * @throws LinkException if either object is in no loaded scene, or the field does not fit
   */
  public void link(Object holder, String field, Object target) {
    if (requireNonNull(target, NULL_TARGET) instanceof LinkAddress) {
      link(holder, field, (LinkAddress) target);
    } else {
      edit(holder, field, target, () -> world.editor.link(holder, field, target));
    }
  }

  /**
   * Makes a field a link to an address, in place of any link that it had. The field gets the target
   * if that is loaded, and is empty while the link waits.
   *
   * @throws LinkException if the holder is in no loaded scene, or has no such field
   */
  public void link(Object holder, String field, LinkAddress address) {
    requireNonNull(address, NULL_TARGET);
    edit(holder, field, null, () -> world.editor.link(holder, field, address));
  }

  /**
   * Ends a field's link, waiting or not, and empties the field. The name of an array or list ends
   * the links of all its slots.
   */
  public void unlink(Object holder, String field) {
    edit(holder, field, null, () -> world.editor.unlink(holder, field));
  }

  private void edit(Object holder, String field, @Nullable Object target, Runnable edit) {
    checkField(holder, field);
    batch.group(
        () -> {
          world.scenes.catchUp(holder);
          if (target != null) {
            world.scenes.catchUp(target);
          }
          batch.change(edit);
        });
  }

  /** The state of a field's link. For an array or list, it is that of the slot furthest behind. */
  public LinkState stateOf(Object holder, String field) {
    checkField(holder, field);
    return afterMoves(() -> world.queries.state(holder, field));
  }

  /**
   * Where a field's link leads, whether or not it waits. For a value that game code has assigned,
   * it is that value's address. It takes constant time.
   *
   * @return null if the field is empty and has no link, or its value is in no loaded scene
   * @throws LinkException if the holder is in no loaded scene, or has no such field or slot
   */
  public @Nullable LinkAddress addressOf(Object holder, String field) {
    checkField(holder, field);
    if (world.scenes.inPlay(holder) == null) {
      core.catchUp(holder);
    }
    return batch.askForAny(() -> world.queries.addressOf(holder, field));
  }

  /**
   * An object's own address. It gets an ID now if it has none.
   *
   * @throws LinkException if it is in no loaded scene
   */
  public LinkAddress addressOf(Object object) {
    core.catchUp(requireNonNull(object, "object"));
    return batch.ask(() -> world.queries.addressOf(object));
  }

  /**
   * The object at an address, even if it is disabled or has moved on to another loaded scene, or
   * null if it is not loaded. It takes constant time.
   */
  public @Nullable Object find(LinkAddress address) {
    return batch.askForAny(() -> world.queries.find(address));
  }

  /**
   * Like {@link #find(LinkAddress)}, but gives the object or its one part that has a type, or null.
   *
   * @throws LinkException if several parts have the type
   */
  public <T> @Nullable T find(LinkAddress address, Class<T> type) {
    Object target = find(address);
    if (target != null && !type.isInstance(target)) {
      Core.of(this).catchUp(target);
    }
    return target == null ? null : world.queries.partOf(target, type);
  }

  /**
   * Runs an action on the object at an address, or on its one part that has a type, whether or not
   * its scene is loaded. If the scene is away, that one object is made with the state that the
   * progress has for it, never enters the engine, and is despawned with its changes kept. If the
   * action throws, none are kept, not even those of the visits that it made itself.
   *
   * @return false if the object is dead or has no such part, so that nothing ran
   */
  public <T> boolean visit(LinkAddress address, Class<T> type, Consumer<? super T> action) {
    requireNonNull(action, "action");
    return core.visits.visit(
        requireNonNull(address, "address"), type, target -> action.accept(type.cast(target)));
  }

  /**
   * A snapshot of all links. A value that game code has assigned is not one until it has been read.
   */
  public List<LinkInfo> links() {
    return afterMoves(linking.diagnosis::allLinks);
  }

  /** A snapshot of one holder's links, ordered by field. */
  public List<LinkInfo> linksOf(Object holder) {
    requireNonNull(holder, "holder");
    return afterMoves(() -> world.queries.linksOf(holder));
  }

  /**
   * A snapshot of the links to an object, or to a {@link LinkAddress}, which need not be loaded.
   */
  public List<LinkInfo> linksTo(Object target) {
    Object object =
        requireNonNull(target, "target") instanceof LinkAddress
            ? find((LinkAddress) target)
            : target;
    return afterMoves(
        () ->
            object == null
                ? world.queries.linksWaitingFor((LinkAddress) target)
                : world.queries.linksTo(object));
  }

  /**
   * The plain scene with an id, which is loaded now if it was not.
   *
   * @throws LinkException if an engine's scene has that id
   */
  public PlainScene plainScene(String id) {
    requireNonNull(id, "id");
    batch.group(() -> core.plainScenes.open(id));
    return new PlainScene(batch, core.plainScenes, id);
  }

  /**
   * What play has changed about the levels, loaded or not, as one versioned text for a save game:
   * {@code @Saved} fields and links, and objects destroyed, moved, disabled or spawned.
   */
  public String saveProgress() {
    return new ProgressSaver(core).save();
  }

  /**
   * Replaces the progress with what {@link #saveProgress} gave. It applies to each level as that
   * loads, and what no longer fits the level is then reported.
   *
   * @throws LinkException if the text is damaged or newer, or a level is loaded; nothing changes
   */
  public void loadProgress(String text) {
    requireNonNull(text, "The progress is null. For a save that has none, call clearProgress.");
    core.playing.replaceProgress(ProgressReader.read(text));
  }

  /**
   * Forgets the progress, for a new game.
   *
   * @throws LinkException if a level is loaded
   */
  public void clearProgress() {
    core.playing.replaceProgress(new Progress());
  }

  /** Every link that is not resolved, with its cause. It looks at all links. */
  public List<LinkProblem> unresolved() {
    return batch.ask(linking.diagnosis::unresolved);
  }

  /**
   * For a game's tests.
   *
   * @throws AssertionError listing {@link #unresolved}, unless that is empty
   */
  public void assertAllResolved() {
    StringBuilder report = new StringBuilder();
    for (LinkProblem problem : unresolved()) {
      report.append("\n  ").append(problem);
    }
    if (report.length() > 0) {
      throw new AssertionError("These links are not resolved:" + report);
    }
  }

  /** The ids of the other scenes that the loaded scenes with this id link into. */
  public Set<String> scenesNeededBy(String scene) {
    return afterMoves(
        () -> {
          Set<String> ids = new TreeSet<>();
          for (LinkTable table : linking.directory.resolvers()) {
            if (table.scene.id.equals(scene)) {
              SceneDirectory.addNeeded(table, ids);
            }
          }
          return ids;
        });
  }

  /**
   * The ids of the scenes that links lead into and that are not loaded. One in a named instance
   * that a link enters from outside is named as {@link SceneInstance#sceneId} names it.
   */
  public Set<String> missingScenes() {
    batch.checkThread();
    return linking.directory.missing();
  }

  /** The ids of an instance's own scenes that links lead into and that are not loaded. */
  public Set<String> missingScenes(SceneInstance instance) {
    batch.checkThread();
    return linking.directory.missing(requireNonNull(instance, "instance"));
  }

  /** Subscribes to all links. */
  public void addListener(LinkListener listener) {
    events().add(requireNonNull(listener, "listener"));
  }

  /** Subscribes to one holder's links, until the holder is unloaded or destroyed. */
  public void addListener(Object holder, LinkListener listener) {
    events().add(requireNonNull(holder, "holder"), requireNonNull(listener, "listener"));
  }

  /** Ends a subscription to all links. */
  public void removeListener(LinkListener listener) {
    events().remove(listener);
  }

  /** Ends a subscription to one holder's links. */
  public void removeListener(Object holder, LinkListener listener) {
    events().remove(holder, listener);
  }

  /** Replaces the default handler, which prints each problem to standard error. */
  public void setProblemHandler(LinkProblemHandler handler) {
    events().setHandler(requireNonNull(handler, "handler"));
  }

  /** Prints a line for each link and unlink. Null turns it off. */
  public void setTrace(@Nullable PrintStream out) {
    events().setTrace(out);
  }

  /** Makes several changes as one batch: listeners hear of them only once all are made. */
  public void batch(Runnable changes) {
    batch.group(changes);
  }

  /** Hands work, such as loading a parsed scene, to the manager's thread. Any thread may call. */
  public void post(Runnable work) {
    requireNonNull(work, "work");
    linking.posted.add(
        budget -> {
          batch.group(work);
          return true;
        });
  }

  /**
   * Limits the time that each {@link #drain} gives to loading and unloading. Zero, which is how a
   * manager starts, means no limit. The links into a scene are still all made, or all cleared, in
   * one frame.
   */
  public void setFrameBudget(long time, TimeUnit unit) {
    if (time < 0) {
      throw new IllegalArgumentException(
          "A frame budget cannot be " + time + ". Give 0 for no limit.");
    }
    linking.posted.setBudget(unit.toNanos(time));
  }

  /**
   * Runs the work posted so far, in order, until the frame budget is spent. Call it once in each
   * frame. If some throws, the rest waits for the next call.
   */
  public void drain() {
    batch.checkThread();
    world.assignments.startFrame();
    linking.posted.drain();
  }

  /**
   * Whether {@link #drain} has nothing left to do. Files that are still being read do not count.
   */
  public boolean isDrained() {
    batch.checkThread();
    return linking.posted.isDrained();
  }

  /** Whether the manager has been closed, and not reset since. Any thread may call. */
  public boolean isClosed() {
    return linking.registrar.isClosed();
  }

  /**
   * Unloads everything, and cancels the posted work. Afterwards unregistering does nothing, and
   * registering is an error.
   */
  @Override
  public void close() {
    core.life.close();
  }

  /**
   * Closes the manager and opens it again as new, for whichever thread uses it next. A game's tests
   * call this on the shared manager after each test.
   */
  public void reset() {
    core.life.reset();
  }

  private Events events() {
    batch.checkThread();
    return linking.events;
  }

  /** A move may have stretched an assignment within one scene, which is a link from then on. */
  private <T> T afterMoves(Batch.Question<T> question) {
    boolean mayRead = !batch.isInStep();
    return batch.ask(
        () -> {
          if (mayRead) {
            world.assignments.afterMoves();
          }
          return question.answer();
        });
  }

  private static void checkField(Object holder, String field) {
    requireNonNull(holder, "holder");
    requireNonNull(field, "field");
  }
}
