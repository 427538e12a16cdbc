package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.internal.link.Absences;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.link.Diagnosis;
import dev.scenelink.runtime.internal.link.Disabling;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.Parts;
import dev.scenelink.runtime.internal.link.PostedWork;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Binder;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.place.ProxyContexts;
import dev.scenelink.runtime.internal.place.StepCounter;
import dev.scenelink.runtime.internal.progress.ProgressText;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.save.Saver;
import dev.scenelink.runtime.internal.scene.Copier;
import dev.scenelink.runtime.internal.scene.EngineScenes;
import dev.scenelink.runtime.internal.scene.HolderRows;
import dev.scenelink.runtime.internal.scene.HolderValues;
import dev.scenelink.runtime.internal.scene.LinkEditor;
import dev.scenelink.runtime.internal.scene.LinkQueries;
import dev.scenelink.runtime.internal.scene.Loader;
import dev.scenelink.runtime.internal.scene.PlainScenes;
import dev.scenelink.runtime.internal.scene.ProgressApplier;
import dev.scenelink.runtime.internal.scene.ProgressKeeper;
import dev.scenelink.runtime.internal.scene.RecordReader;
import dev.scenelink.runtime.internal.scene.Recorder;
import dev.scenelink.runtime.internal.scene.Relocation;
import dev.scenelink.runtime.internal.scene.SaveGames;
import dev.scenelink.runtime.internal.scene.SceneSearch;
import dev.scenelink.runtime.internal.scene.StretchedReferences;
import dev.scenelink.runtime.internal.scene.TargetIds;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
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

  private static final String NULL_TARGET = "target is null; call unlink to empty a field";

  private final SceneDirectory directory = new SceneDirectory();
  private final SceneSearch search = new SceneSearch();
  private final Binder binder;
  private final Messages messages;
  private final Diagnosis diagnosis;
  private final LinkEditor editor;
  private final LinkQueries queries;
  private final PlainScenes plainScenes;

  // A LinkedScenes and a save game do their work through these.
  final Batch batch;
  final PostedWork posted;
  final Events events;
  final Registrar registrar;
  final RecordReader reader;
  final Loader loader;
  final Saver saver;
  final Relocation relocation;
  final StretchedReferences stretched;
  final Copier copier;
  final Disabling disabling;
  final Parts parts;
  final ProgressKeeper progress;
  final HolderRows rows;
  final TargetIds ids;
  final HolderValues holderValues;
  final SaveGames saveGames;

  private final List<Runnable> closeListeners = new ArrayList<>();
  private final Map<Class<?>, List<HolderField>> linkFields = new IdentityHashMap<>();

  /** A manager that finds the generated entries through {@code ServiceLoader}. */
  public CrossSceneReferenceManager() {
    this(new LinkEntry[0]);
  }

  /** A manager that uses these generated entries alone, as named by {@code -Ascenelink.entry}. */
  public CrossSceneReferenceManager(LinkEntry... entries) {
    StepCounter steps = new StepCounter();
    ProxyContexts contexts = new ProxyContexts();
    binder = new Binder(new ArrayList<>(Arrays.asList(entries)), steps, contexts);

    IdIndex index = new IdIndex();
    Values values = new Values();
    messages = new Messages(values);
    events = new Events(messages, values);
    batch =
        new Batch(
            events,
            steps,
            () -> {
              search.forgetListing();
              contexts.releaseAll();
            });
    RowBinder rowBinder = new RowBinder(binder, events, search);
    Linker linker = new Linker(index, directory, events, messages);
    diagnosis = new Diagnosis(index, directory, linker, messages, values);
    Absences absences = new Absences(index, directory, linker, diagnosis, events);
    registrar = new Registrar(index, directory, rowBinder, linker, absences, events, messages);
    parts = new Parts(index, linker);
    disabling = new Disabling(registrar, parts, directory);
    posted = new PostedWork(batch, registrar);

    rows = new HolderRows(directory, search, rowBinder);
    ids = new TargetIds(registrar, directory, search, messages);
    holderValues = new HolderValues(rowBinder, contexts, events, messages);
    Recorder recorder =
        new Recorder(linker, rowBinder, rows, holderValues, search, ids, events, messages);
    stretched = new StretchedReferences(recorder, search);
    relocation =
        new Relocation(
            linker, registrar, parts, directory, rowBinder, rows, stretched, ids, search, events);
    copier = new Copier(linker, rowBinder, rows, holderValues, recorder, events);
    editor = new LinkEditor(linker, absences, rowBinder, rows, ids, messages);
    queries = new LinkQueries(index, diagnosis, absences, parts, rowBinder, rows, ids, messages);
    reader = new RecordReader(rowBinder, messages);
    progress =
        new ProgressKeeper(
            directory,
            absences,
            recorder,
            new ProgressApplier(reader, rowBinder, events, messages),
            ids,
            messages);
    loader =
        new Loader(
            index,
            directory,
            registrar,
            absences,
            relocation,
            recorder,
            stretched,
            progress,
            search,
            rows,
            events,
            messages);
    plainScenes = new PlainScenes(reader, loader, relocation, disabling, ids, search);
    saveGames = new SaveGames(index, linker, rowBinder, rows, editor, plainScenes, ids, search);
    saver =
        new Saver(
            index,
            directory,
            linker,
            rowBinder,
            rows,
            recorder,
            relocation,
            stretched,
            search,
            contexts,
            events,
            messages);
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
    List<TargetTable> tables = Collections.singletonList(locator.table);
    batch.change(() -> registrar.register(tables, Collections.<LinkTable>emptyList()));
  }

  /** Sets each of the resolver's fields to its target, or empties it until the target comes. */
  public void register(CrossSceneReferenceResolver resolver) {
    List<LinkTable> tables = Collections.singletonList(resolver.table);
    batch.change(() -> registrar.register(Collections.<TargetTable>emptyList(), tables));
  }

  /** Empties the fields that hold this locator's targets. Their links wait. */
  public void unregister(CrossSceneReferenceLocator locator) {
    if (!registrar.isClosed()) {
      batch.change(() -> registrar.unregister(locator.table));
    }
  }

  /** Empties the resolver's linked fields, and lets go of its holders. */
  public void unregister(CrossSceneReferenceResolver resolver) {
    if (!registrar.isClosed()) {
      batch.change(() -> registrar.unregister(resolver.table));
    }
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
    checkField(holder, field);
    requireNonNull(target, NULL_TARGET);
    if (target instanceof LinkAddress) {
      link(holder, field, (LinkAddress) target);
      return;
    }
    batch.group(
        () -> {
          catchUp(holder);
          catchUp(target);
          batch.change(() -> editor.link(holder, field, target));
        });
  }

  /**
   * Makes a field a link to an address, in place of any link that it had. The field gets the target
   * if that is loaded, and is empty while the link waits.
   *
   * @throws LinkException if the holder is in no loaded scene, or has no such field
   */
  public void link(Object holder, String field, LinkAddress address) {
    checkField(holder, field);
    requireNonNull(address, NULL_TARGET);
    batch.group(
        () -> {
          catchUp(holder);
          batch.change(() -> editor.link(holder, field, address));
        });
  }

  /**
   * Ends a field's link, waiting or not, and empties the field. The name of an array or list ends
   * the links of all its slots.
   */
  public void unlink(Object holder, String field) {
    checkField(holder, field);
    batch.change(() -> editor.unlink(holder, field));
  }

  /** The state of a field's link. For an array or list, it is that of the slot furthest behind. */
  public LinkState stateOf(Object holder, String field) {
    checkField(holder, field);
    return batch.ask(
        () -> {
          stretched.recordThoseOf(holder);
          return queries.state(holder, field);
        });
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
    return batch.<@Nullable LinkAddress>ask(() -> queries.addressOf(holder, field));
  }

  /**
   * An object's own address. It gets an ID now if it has none.
   *
   * @throws LinkException if it is in no loaded scene
   */
  public LinkAddress addressOf(Object object) {
    requireNonNull(object, "object");
    if (!batch.isBusy()) {
      batch.group(() -> catchUp(object));
    }
    return batch.ask(() -> ids.addressOf(object));
  }

  /**
   * The object at an address, even if it is disabled or has moved on to another loaded scene, or
   * null if it is not loaded. It takes constant time.
   */
  public @Nullable Object find(LinkAddress address) {
    batch.checkThread();
    return queries.find(address);
  }

  /**
   * Like {@link #find(LinkAddress)}, but gives the object or its one part that has a type, or null.
   *
   * @throws LinkException if several parts have the type
   */
  public <T> @Nullable T find(LinkAddress address, Class<T> type) {
    batch.checkThread();
    return queries.find(address, type);
  }

  /** A snapshot of all links. A value that game code has assigned is not one until it is saved. */
  public List<LinkInfo> links() {
    return batch.ask(
        () -> {
          stretched.recordAll();
          return diagnosis.allLinks();
        });
  }

  /** A snapshot of one holder's links, ordered by field. */
  public List<LinkInfo> linksOf(Object holder) {
    requireNonNull(holder, "holder");
    return batch.ask(
        () -> {
          stretched.recordThoseOf(holder);
          return queries.linksOf(holder);
        });
  }

  /**
   * A snapshot of the links to an object, or to a {@link LinkAddress}, which need not be loaded.
   */
  public List<LinkInfo> linksTo(Object target) {
    requireNonNull(target, "target");
    Object object = target instanceof LinkAddress ? find((LinkAddress) target) : target;
    return batch.ask(
        () -> {
          if (object == null) {
            return queries.linksWaitingFor((LinkAddress) target);
          }
          stretched.recordThoseTo(object);
          return queries.linksTo(object);
        });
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
    batch.beginStep("saveProgress");
    try {
      return progress.save();
    } finally {
      batch.endStep();
    }
  }

  /**
   * Replaces the progress with what {@link #saveProgress} gave. It applies to each level as that
   * loads, and what no longer fits the level is then reported.
   *
   * @throws LinkException if the text is damaged or newer, or a level is loaded; nothing changes
   */
  public void loadProgress(String text) {
    Map<String, SceneProgress> read = ProgressText.read(text);
    batch.change(() -> progress.replace(read));
  }

  /**
   * Forgets the progress, for a new game.
   *
   * @throws LinkException if a level is loaded
   */
  public void clearProgress() {
    batch.change(() -> progress.replace(new HashMap<>()));
  }

  /** Every link that is not resolved, with its cause. It looks at all links. */
  public List<LinkProblem> unresolved() {
    return batch.ask(diagnosis::unresolved);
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
    batch.look(stretched::recordAll);
    Set<String> ids = new TreeSet<>();
    for (LinkTable table : directory.resolvers()) {
      if (table.scene.id.equals(scene)) {
        SceneDirectory.addNeeded(table, ids);
      }
    }
    return ids;
  }

  /**
   * The ids of the scenes that links lead into and that are not loaded. One in a named instance
   * that a link enters from outside is named as {@link SceneInstance#sceneId} names it.
   */
  public Set<String> missingScenes() {
    batch.checkThread();
    return directory.missing();
  }

  /** The ids of an instance's own scenes that links lead into and that are not loaded. */
  public Set<String> missingScenes(SceneInstance instance) {
    batch.checkThread();
    return directory.missing(requireNonNull(instance, "instance"));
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
   * manager starts, means no limit. A scene's links are still all made, or all cleared, in one
   * frame.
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
    synchronized (closeListeners) {
      if (!isClosed()) {
        closeListeners.add(requireNonNull(listener, "listener"));
        return;
      }
    }
    listener.run();
  }

  /** Undoes {@link #addCloseListener}. Any thread may call. */
  public void removeCloseListener(Runnable listener) {
    synchronized (closeListeners) {
      closeListeners.remove(listener);
    }
  }

  /** Whether the manager has been closed, and not reset since. Any thread may call. */
  public boolean isClosed() {
    return registrar.isClosed();
  }

  /**
   * Unloads everything, and cancels the posted work. Afterwards unregistering does nothing, and
   * registering is an error.
   */
  @Override
  public void close() {
    if (!isClosed()) {
      batch.group(this::closeNow);
    }
  }

  /**
   * Closes the manager and opens it again as new, for whichever thread uses it next. A game's tests
   * call this on the shared manager after each test.
   */
  public void reset() {
    batch.checkThread();
    if (batch.isOpen()) {
      throw new LinkException("reset was called during a batch. Call it between frames.");
    }
    try {
      close();
    } finally {
      progress.reset();
      posted.setBudget(0);
      registrar.setClosed(false);
      batch.releaseThread();
    }
  }

  private void closeNow() {
    List<Runnable> listeners;
    synchronized (closeListeners) {
      registrar.setClosed(true);
      listeners = new ArrayList<>(closeListeners);
      closeListeners.clear();
    }
    try {
      for (Runnable listener : listeners) {
        listener.run();
      }
      posted.cancelAll();
    } finally {
      batch.change(
          () -> {
            loader.unloadAll();
            plainScenes.clear();
            batch.group(
                () -> {
                  events.clear();
                  messages.clear();
                });
          });
    }
  }

  private void catchUp(Object object) {
    for (EngineScenes<?> peers : search.engines()) {
      peers.engine.catchUp(object);
    }
  }

  private Events events() {
    batch.checkThread();
    return events;
  }

  private static void checkField(Object holder, String field) {
    requireNonNull(holder, "holder");
    requireNonNull(field, "field");
  }
}
