package dev.scenelink.runtime.internal.calls;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkInfo;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.link.Diagnosis;
import dev.scenelink.runtime.internal.scene.EngineScenes;
import dev.scenelink.runtime.internal.scene.LinkEditor;
import dev.scenelink.runtime.internal.scene.LinkQueries;
import dev.scenelink.runtime.internal.scene.SceneSearch;
import dev.scenelink.runtime.internal.scene.StretchedReferences;
import dev.scenelink.runtime.internal.scene.TargetIds;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Runs a game's calls about links as steps of the batch. The manager documents them. */
public final class LinkCalls {
  private static final String NULL_TARGET = "target is null; call unlink to empty a field";

  private final Batch batch;
  private final SceneDirectory directory;
  private final Diagnosis diagnosis;
  private final SceneSearch search;
  private final StretchedReferences stretched;
  private final LinkEditor editor;
  private final LinkQueries queries;
  private final TargetIds ids;

  LinkCalls(
      Batch batch,
      SceneDirectory directory,
      Diagnosis diagnosis,
      SceneSearch search,
      StretchedReferences stretched,
      LinkEditor editor,
      LinkQueries queries,
      TargetIds ids) {
    this.batch = batch;
    this.directory = directory;
    this.diagnosis = diagnosis;
    this.search = search;
    this.stretched = stretched;
    this.editor = editor;
    this.queries = queries;
    this.ids = ids;
  }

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

  public void link(Object holder, String field, LinkAddress address) {
    checkField(holder, field);
    requireNonNull(address, NULL_TARGET);
    batch.group(
        () -> {
          catchUp(holder);
          batch.change(() -> editor.link(holder, field, address));
        });
  }

  public void unlink(Object holder, String field) {
    checkField(holder, field);
    batch.change(() -> editor.unlink(holder, field));
  }

  public LinkState stateOf(Object holder, String field) {
    checkField(holder, field);
    return batch.ask(
        () -> {
          stretched.recordThoseOf(holder);
          return queries.state(holder, field);
        });
  }

  public @Nullable LinkAddress addressOf(Object holder, String field) {
    checkField(holder, field);
    return batch.askForAny(() -> queries.addressOf(holder, field));
  }

  public LinkAddress addressOf(Object object) {
    requireNonNull(object, "object");
    if (!batch.isBusy()) {
      batch.group(() -> catchUp(object));
    }
    return batch.ask(() -> ids.addressOf(object));
  }

  public @Nullable Object find(LinkAddress address) {
    batch.checkThread();
    return queries.find(address);
  }

  public <T> @Nullable T find(LinkAddress address, Class<T> type) {
    batch.checkThread();
    return queries.find(address, type);
  }

  public List<LinkInfo> links() {
    return batch.ask(
        () -> {
          stretched.recordAll();
          return diagnosis.allLinks();
        });
  }

  public List<LinkInfo> linksOf(Object holder) {
    requireNonNull(holder, "holder");
    return batch.ask(
        () -> {
          stretched.recordThoseOf(holder);
          return queries.linksOf(holder);
        });
  }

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

  public List<LinkProblem> unresolved() {
    return batch.ask(diagnosis::unresolved);
  }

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

  public Set<String> missingScenes() {
    batch.checkThread();
    return directory.missing();
  }

  public Set<String> missingScenes(SceneInstance instance) {
    batch.checkThread();
    return directory.missing(requireNonNull(instance, "instance"));
  }

  private void catchUp(Object object) {
    for (EngineScenes<?> peers : search.engines()) {
      peers.engine.catchUp(object);
    }
  }

  private static void checkField(Object holder, String field) {
    requireNonNull(holder, "holder");
    requireNonNull(field, "field");
  }
}
