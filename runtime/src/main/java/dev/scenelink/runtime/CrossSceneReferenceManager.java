package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.generated.LinkEntry;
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

  final Linker linker;
  private final Batch batch;
  private final Queue<Runnable> posted = new ArrayDeque<>();

  /** A manager that finds the generated entries through {@code ServiceLoader}. */
  public CrossSceneReferenceManager() {
    this(new LinkEntry[0]);
  }

  /** A manager that uses these generated entries alone, as named by {@code -Ascenelink.entry}. */
  public CrossSceneReferenceManager(LinkEntry... entries) {
    linker = new Linker(new ArrayList<>(Arrays.asList(entries)));
    batch = linker.batch;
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
    batch.change(() -> linker.register(tables, Collections.<LinkTable>emptyList()));
  }

  /** Sets each of the resolver's fields to its target, or empties it until the target comes. */
  public void register(CrossSceneReferenceResolver resolver) {
    List<LinkTable> tables = Collections.singletonList(resolver.table);
    batch.change(() -> linker.register(Collections.<TargetTable>emptyList(), tables));
  }

  /** Empties the fields that hold this locator's targets. Their links wait. */
  public void unregister(CrossSceneReferenceLocator locator) {
    if (!linker.closed) {
      batch.change(() -> linker.unregister(locator.table));
    }
  }

  /** Empties the resolver's linked fields, and lets go of its holders. */
  public void unregister(CrossSceneReferenceResolver resolver) {
    if (!linker.closed) {
      batch.change(() -> linker.unregister(resolver.table));
    }
  }

  /**
   * Assigns a field and makes it a link at once, in place of any link that it had. Within one scene
   * it is a plain assignment, unless the engine {@linkplain SceneEngine#linksWithinScenes differs}.
   *
   * @throws LinkException if either object is in no loaded scene, or the field does not fit
   */
  public void link(Object holder, String field, Object target) {
    LinkEditor editor = editor(holder, field);
    requireNonNull(target, "target is null; call unlink to empty a field");
    batch.group(
        () -> {
          for (World<?> world : linker.worlds) {
            world.engine.catchUp(holder);
            world.engine.catchUp(target);
          }
          batch.change(() -> editor.link(target));
        });
  }

  /**
   * Ends a field's link, waiting or not, and empties the field. The name of an array or list ends
   * the links of all its slots.
   */
  public void unlink(Object holder, String field) {
    batch.change(editor(holder, field)::unlink);
  }

  /** The state of a field's link. For an array or list, it is that of the slot furthest behind. */
  public LinkState stateOf(Object holder, String field) {
    LinkEditor editor = editor(holder, field);
    LinkState[] state = {LinkState.NONE};
    batch.look(() -> state[0] = editor.state());
    return state[0];
  }

  /** Every link that is not resolved, with its cause. It looks at all links. */
  public List<LinkProblem> unresolved() {
    List<LinkProblem> problems = new ArrayList<>();
    batch.look(() -> linker.diagnosis.collectUnresolved(problems));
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
    for (LinkTable table : linker.scenes.resolvers()) {
      if (table.scene.id.equals(scene)) {
        SceneDirectory.addNeeded(table, ids);
      }
    }
    return ids;
  }

  /** The ids of the shared scenes that links lead into and that are not loaded. */
  public Set<String> missingScenes() {
    batch.checkThread();
    return linker.scenes.missing(null);
  }

  /** The ids of an instance's own scenes that links lead into and that are not loaded. */
  public Set<String> missingScenes(SceneInstance instance) {
    batch.checkThread();
    return linker.scenes.missing(requireNonNull(instance, "instance"));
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
      if (work != null && !linker.closed) {
        batch.group(work);
      }
    }
  }

  /** For adapters: the generated entries in use, from which scene formats take their codecs. */
  public List<LinkEntry> entries() {
    return linker.binder.entries();
  }

  /** Unloads everything. Afterwards unregistering does nothing, and registering is an error. */
  @Override
  public void close() {
    if (!linker.closed) {
      batch.change(linker::close);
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
    return batch.events;
  }

  private LinkEditor editor(Object holder, String field) {
    return new LinkEditor(linker, requireNonNull(holder, "holder"), requireNonNull(field, "field"));
  }
}
