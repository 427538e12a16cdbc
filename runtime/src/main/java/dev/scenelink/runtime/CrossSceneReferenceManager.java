package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.link.Diagnosis;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Binder;
import dev.scenelink.runtime.internal.place.ProxyContexts;
import dev.scenelink.runtime.internal.place.StepCounter;
import dev.scenelink.runtime.internal.scene.Copier;
import dev.scenelink.runtime.internal.scene.EngineScenes;
import dev.scenelink.runtime.internal.scene.HolderValues;
import dev.scenelink.runtime.internal.scene.LinkEditor;
import dev.scenelink.runtime.internal.scene.Loader;
import dev.scenelink.runtime.internal.scene.Recorder;
import dev.scenelink.runtime.internal.scene.Records;
import dev.scenelink.runtime.internal.scene.Relocation;
import dev.scenelink.runtime.internal.scene.Saver;
import dev.scenelink.runtime.internal.scene.SceneSearch;
import dev.scenelink.runtime.internal.scene.TargetIds;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Pairs locators with resolvers, so that each link field holds its target whenever the target's
 * scene is loaded.
 *
 * <p>A manager belongs to the first thread that uses it; only {@link #post} may be called on
 * others. A change that a listener or setter asks for is queued, and runs after the current batch.
 * Fields are named as in {@link SavedLink#field}.
 */
public final class CrossSceneReferenceManager implements AutoCloseable {
  private static final CrossSceneReferenceManager SHARED = new CrossSceneReferenceManager();

  private final SceneDirectory directory = new SceneDirectory();
  private final SceneSearch search = new SceneSearch();
  private final Binder binder;
  private final Events events;

  private final Diagnosis diagnosis;
  final Registrar registrar;
  private final LinkEditor editor;

  // A LinkedScenes does its work through these.
  final Batch batch;
  final Loader loader;
  final Saver saver;
  final Relocation relocation;
  final Copier copier;
  final TargetIds ids;
  final HolderValues holderValues;

  private final Queue<Runnable> posted = new ArrayDeque<>();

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
    Messages messages = new Messages(values);
    events = new Events(messages, values);
    batch =
        new Batch(
            events,
            steps,
            () -> {
              search.forgetListing();
              contexts.releaseAll();
            });
    RowBinder rows = new RowBinder(binder, events);
    Linker linker = new Linker(index, directory, events);
    diagnosis = new Diagnosis(linker, directory, events, messages);
    registrar = new Registrar(index, directory, rows, linker, diagnosis, events, messages);

    ids = new TargetIds(registrar, search, messages);
    holderValues = new HolderValues(rows, contexts, events, messages);
    Recorder recorder = new Recorder(linker, rows, holderValues, search, ids, events, messages);
    relocation = new Relocation(linker, registrar, rows, recorder, search, events);
    copier = new Copier(linker, rows, holderValues, recorder, events);
    saver = new Saver(linker, recorder, relocation, search, directory, contexts, events, messages);
    editor = new LinkEditor(linker, rows, diagnosis, directory, search, ids, messages);
    loader = new Loader(registrar, new Records(rows, messages), search, events);
  }

  /** The program's shared manager. It is never replaced, so once closed it stays closed. */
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
   * Assigns a field and makes it a link at once, in place of any link that it had. Within one scene
   * it is a plain assignment, unless the engine {@linkplain SceneEngine#linksWithinScenes differs}.
   *
   * @throws LinkException if either object is in no loaded scene, or the field does not fit
   */
  public void link(Object holder, String field, Object target) {
    checkField(holder, field);
    requireNonNull(target, "target is null; call unlink to empty a field");
    batch.group(
        () -> {
          for (EngineScenes<?> peers : search.engines()) {
            peers.engine.catchUp(holder);
            peers.engine.catchUp(target);
          }
          batch.change(() -> editor.link(holder, field, target));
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
    LinkState[] state = {LinkState.NONE};
    batch.look(() -> state[0] = editor.state(holder, field));
    return state[0];
  }

  /** Every link that is not resolved, with its cause. It looks at all links. */
  public List<LinkProblem> unresolved() {
    List<LinkProblem> problems = new ArrayList<>();
    batch.look(() -> diagnosis.collectUnresolved(problems));
    return problems;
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
    batch.checkThread();
    Set<String> ids = new TreeSet<>();
    for (LinkTable table : directory.resolvers()) {
      if (table.scene.id.equals(scene)) {
        SceneDirectory.addNeeded(table, ids);
      }
    }
    return ids;
  }

  /** The ids of the shared scenes that links lead into and that are not loaded. */
  public Set<String> missingScenes() {
    batch.checkThread();
    return directory.missing(null);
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
    synchronized (posted) {
      posted.add(work);
    }
  }

  /** Runs the work posted so far, in order. If some throws, the rest waits for the next call. */
  public void drain() {
    batch.checkThread();
    for (int due = countPosted(); due > 0; due--) {
      Runnable work = takePosted();
      if (work != null && !registrar.isClosed()) {
        batch.group(work);
      }
    }
  }

  /** For adapters: the generated entries in use, from which scene formats take their codecs. */
  public List<LinkEntry> entries() {
    return binder.entries();
  }

  /** Unloads everything. Afterwards unregistering does nothing, and registering is an error. */
  @Override
  public void close() {
    if (!registrar.isClosed()) {
      batch.change(
          () -> {
            registrar.close();
            loader.unloadAll();
            batch.group(events::clear);
          });
    }
  }

  private int countPosted() {
    synchronized (posted) {
      return posted.size();
    }
  }

  private @Nullable Runnable takePosted() {
    synchronized (posted) {
      return posted.poll();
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
