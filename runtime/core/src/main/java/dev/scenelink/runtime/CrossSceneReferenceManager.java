package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.internal.calls.AdapterCalls;
import dev.scenelink.runtime.internal.calls.Assembly;
import dev.scenelink.runtime.internal.calls.Lifecycle;
import dev.scenelink.runtime.internal.calls.LinkCalls;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.PostedWork;
import dev.scenelink.runtime.internal.place.Binder;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.scene.PlainScenes;
import dev.scenelink.runtime.internal.scene.SaveGames;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Pairs locators with resolvers, so that each link field holds its target whenever the target's
 * scene is loaded.
 *
 * <p>A manager belongs to the first thread that uses it, until that thread ends. Only {@link #post}
 * and the methods that say so may be called on others. A change that a listener or setter asks for
 * is queued, and runs after the current batch. Fields are named as in {@link SavedLink#field}.
 */
public final class CrossSceneReferenceManager implements AutoCloseable {
  private static final CrossSceneReferenceManager SHARED = new CrossSceneReferenceManager();

  private final Binder binder;
  private final Messages messages;
  private final Events events;
  private final Batch batch;
  private final PostedWork posted;
  private final PlainScenes plainScenes;
  private final SaveGames saveGames;
  private final LinkCalls links;
  private final Lifecycle life;
  private final Assembly.Adapters adapters;
  private final IdentityHashMap<Class<?>, List<HolderField>> linkFields = new IdentityHashMap<>();

  /** A manager that finds the generated entries through {@code ServiceLoader}. */
  public CrossSceneReferenceManager() {
    this(new LinkEntry[0]);
  }

  /** A manager that uses these generated entries alone, as named by {@code -Ascenelink.entry}. */
  public CrossSceneReferenceManager(LinkEntry... entries) {
    Assembly made = new Assembly(new ArrayList<>(Arrays.asList(entries)), new Values());
    binder = made.binder;
    messages = made.messages;
    events = made.events;
    batch = made.batch;
    posted = made.posted;
    plainScenes = made.plainScenes;
    saveGames = made.saveGames;
    links = made.links;
    life = made.life;
    adapters = made.adapters;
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
    life.register(locator.table);
  }

  /** Sets each of the resolver's fields to its target, or empties it until the target comes. */
  public void register(CrossSceneReferenceResolver resolver) {
    life.register(resolver.table);
  }

  /** Empties the fields that hold this locator's targets. Their links wait. */
  public void unregister(CrossSceneReferenceLocator locator) {
    life.unregister(locator.table);
  }

  /** Empties the resolver's linked fields, and lets go of its holders. */
  public void unregister(CrossSceneReferenceResolver resolver) {
    life.unregister(resolver.table);
  }

  /**
   * Assigns a field and makes it a link at once, in place of any link that it had. If the target
   * does not fit the field, the field gets the one {@linkplain SceneEngine#partsOf part} that does.
   * Within one scene it is a plain assignment, unless the engine {@linkplain
   * SceneEngine#linksWithinScenes differs}.
   *
   * @throws LinkException if either object is in no loaded scene, or the field does not fit
   */
  public void link(Object holder, String field, Object target) {
    links.link(holder, field, target);
  }

  /**
   * Makes a field a link to an address, in place of any link that it had. The field gets the target
   * if that is loaded, and is empty while the link waits.
   *
   * @throws LinkException if the holder is in no loaded scene, or has no such field
   */
  public void link(Object holder, String field, LinkAddress address) {
    links.link(holder, field, address);
  }

  /**
   * Ends a field's link, waiting or not, and empties the field. The name of an array or list ends
   * the links of all its slots.
   */
  public void unlink(Object holder, String field) {
    links.unlink(holder, field);
  }

  /** The state of a field's link. For an array or list, it is that of the slot furthest behind. */
  public LinkState stateOf(Object holder, String field) {
    return links.stateOf(holder, field);
  }

  /**
   * Where a field's link leads, whether or not it waits. For a value that game code has assigned,
   * it is that value's address. It takes constant time.
   *
   * @return null if the field is empty and has no link, or its value is in no loaded scene
   * @throws LinkException if the holder is in no loaded scene, or has no such field or slot
   */
  public @Nullable LinkAddress addressOf(Object holder, String field) {
    return links.addressOf(holder, field);
  }

  /**
   * An object's own address. It gets an ID now if it has none.
   *
   * @throws LinkException if it is in no loaded scene
   */
  public LinkAddress addressOf(Object object) {
    return links.addressOf(object);
  }

  /**
   * The object at an address, even if it is disabled or has moved on to another loaded scene, or
   * null if it is not loaded. It takes constant time.
   */
  public @Nullable Object find(LinkAddress address) {
    return links.find(address);
  }

  /**
   * Like {@link #find(LinkAddress)}, but gives the object or its one part that has a type, or null.
   *
   * @throws LinkException if several parts have the type
   */
  public <T> @Nullable T find(LinkAddress address, Class<T> type) {
    return links.find(address, type);
  }

  /** A snapshot of all links. A value that game code has assigned is not one until it is saved. */
  public List<LinkInfo> links() {
    return links.links();
  }

  /** A snapshot of one holder's links, ordered by field. */
  public List<LinkInfo> linksOf(Object holder) {
    return links.linksOf(holder);
  }

  /**
   * A snapshot of the links to an object, or to a {@link LinkAddress}, which need not be loaded.
   */
  public List<LinkInfo> linksTo(Object target) {
    return links.linksTo(target);
  }

  /**
   * The plain scene with an id, which is loaded now if it was not.
   *
   * @throws LinkException if an engine's scene has that id
   */
  public PlainScene plainScene(String id) {
    requireNonNull(id, "id");
    batch.change(() -> plainScenes.open(id));
    return new PlainScene(batch, plainScenes, id);
  }

  /**
   * What play has changed about the levels, loaded or not, as one versioned text for a save game:
   * links made and ended, and objects destroyed or moved.
   */
  public String saveProgress() {
    return life.saveProgress();
  }

  /**
   * Replaces the progress with what {@link #saveProgress} gave. It applies to each level as that
   * loads, and what no longer fits the level is then reported.
   *
   * @throws LinkException if the text is damaged or newer, or a level is loaded; nothing changes
   */
  public void loadProgress(String text) {
    life.loadProgress(text);
  }

  /**
   * Forgets the progress, for a new game.
   *
   * @throws LinkException if a level is loaded
   */
  public void clearProgress() {
    life.clearProgress();
  }

  /** Every link that is not resolved, with its cause. It looks at all links. */
  public List<LinkProblem> unresolved() {
    return links.unresolved();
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
    return links.scenesNeededBy(scene);
  }

  /**
   * The ids of the scenes that links lead into and that are not loaded. One in a named instance
   * that a link enters from outside is named as {@link SceneInstance#sceneId} names it.
   */
  public Set<String> missingScenes() {
    return links.missingScenes();
  }

  /** The ids of an instance's own scenes that links lead into and that are not loaded. */
  public Set<String> missingScenes(SceneInstance instance) {
    return links.missingScenes(instance);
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

  /** For adapters: hands a matter that is about no single link to the problem handler. */
  public void warn(String message) {
    batch.group(() -> events.warn(message));
  }

  /** For adapters: has messages use the designer's words for scenes and objects. */
  public void addNames(LinkNames names) {
    batch.checkThread();
    messages.add(requireNonNull(names, "names"));
  }

  /** Undoes {@link #addNames}. */
  public void removeNames(LinkNames names) {
    batch.checkThread();
    messages.remove(names);
  }

  /** Prints a line for each link and unlink. Null turns it off. */
  public void setTrace(@Nullable PrintStream out) {
    events().setTrace(out);
  }

  /** Makes several changes as one batch: listeners hear of them only once all are made. */
  public void batch(Runnable changes) {
    batch.group(changes);
  }

  /**
   * For adapters: like {@link #batch(Runnable)}, but if the changes are made and the problem
   * handler then throws, {@code undo} runs before that is thrown.
   */
  public void batch(Runnable changes, Runnable undo) {
    batch.group(changes, undo);
  }

  /** Hands work, such as loading a parsed scene, to the manager's thread. Any thread may call. */
  public void post(Runnable work) {
    requireNonNull(work, "work");
    posted.add(
        budget -> {
          batch.group(work);
          return true;
        });
  }

  /** Like {@link #post}, for work that can be spread over several frames. Any thread may call. */
  public void spread(FrameJob job) {
    posted.add(requireNonNull(job, "job"));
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
    posted.setBudget(unit.toNanos(time));
  }

  /**
   * Runs the work posted so far, in order, until the frame budget is spent. Call it once in each
   * frame. If some throws, the rest waits for the next call.
   */
  public void drain() {
    batch.checkThread();
    posted.drain();
  }

  /**
   * Whether {@link #drain} has nothing left to do. Files that are still being read do not count.
   */
  public boolean isDrained() {
    batch.checkThread();
    return posted.isDrained();
  }

  /**
   * For serializers and levels: the link fields of a class, inherited ones too. Any thread may
   * call.
   */
  public List<HolderField> linkFieldsOf(Class<?> type) {
    synchronized (linkFields) {
      List<HolderField> fields = linkFields.get(type);
      if (fields == null) {
        fields = new ArrayList<>();
        for (FieldPlace place : binder.holderClass(type).fields) {
          fields.add(new HolderField(place));
        }
        fields = Collections.unmodifiableList(fields);
        linkFields.put(type, fields);
      }
      return fields;
    }
  }

  /**
   * For levels: the link field that has a name or once had it, or else the only one that does if
   * case is ignored, or null. Any thread may call.
   */
  public @Nullable HolderField linkField(Class<?> type, String name) {
    HolderClass holder = binder.holderClass(type);
    FieldPlace place = holder.fieldIgnoringCase(name);
    return place == null ? null : linkFieldsOf(type).get(holder.fields.indexOf(place));
  }

  /** For adapters: the generated entries in use, from which scene formats take their codecs. */
  public List<LinkEntry> entries() {
    return binder.entries();
  }

  /**
   * For adapters: runs once when the manager closes or is reset, before the scenes unload, or at
   * once if it is closed. Any thread may call.
   */
  public void addCloseListener(Runnable listener) {
    life.addCloseListener(listener);
  }

  /** Undoes {@link #addCloseListener}. Any thread may call. */
  public void removeCloseListener(Runnable listener) {
    life.removeCloseListener(listener);
  }

  /** Whether the manager has been closed, and not reset since. Any thread may call. */
  public boolean isClosed() {
    return life.isClosed();
  }

  /**
   * Unloads everything, and cancels the posted work. Afterwards unregistering does nothing, and
   * registering is an error.
   */
  @Override
  public void close() {
    life.close();
  }

  /**
   * Closes the manager and opens it again as new, for whichever thread uses it next. A game's tests
   * call this on the shared manager after each test.
   */
  public void reset() {
    life.reset();
  }

  <S> AdapterCalls<S> callsFor(SceneEngine<S> engine) {
    return adapters.callsFor(engine);
  }

  SaveGameAccess saveGameAccess(String plainScene) {
    return new SaveGameAccess(batch, saveGames, plainScene);
  }

  private Events events() {
    batch.checkThread();
    return events;
  }
}
