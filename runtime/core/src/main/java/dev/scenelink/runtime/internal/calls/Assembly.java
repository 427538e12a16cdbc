package dev.scenelink.runtime.internal.calls;

import dev.scenelink.runtime.SceneEngine;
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
import dev.scenelink.runtime.internal.link.PublicValues;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Binder;
import dev.scenelink.runtime.internal.place.ProxyContexts;
import dev.scenelink.runtime.internal.place.StepCounter;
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
import dev.scenelink.runtime.internal.table.SceneDirectory;
import java.util.List;

/**
 * Makes the parts of one manager, and gives each the others that it uses. The manager's constructor
 * takes those that it calls itself, and nothing keeps this object.
 */
public final class Assembly {
  public final Binder binder;
  public final Messages messages;
  public final Events events;
  public final Batch batch;
  public final PostedWork posted;
  public final PlainScenes plainScenes;
  public final SaveGames saveGames;
  public final LinkCalls links;
  public final Lifecycle life;
  public final Adapters adapters;

  public Assembly(List<LinkEntry> entries, PublicValues values) {
    StepCounter steps = new StepCounter();
    ProxyContexts contexts = new ProxyContexts();
    binder = new Binder(entries, steps, contexts);

    SceneDirectory directory = new SceneDirectory();
    SceneSearch search = new SceneSearch();
    IdIndex index = new IdIndex();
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
    Diagnosis diagnosis = new Diagnosis(index, directory, linker, messages, values);
    Absences absences = new Absences(index, directory, linker, diagnosis, events);
    Registrar registrar =
        new Registrar(index, directory, rowBinder, linker, absences, events, messages);
    Parts parts = new Parts(index, linker);
    Disabling disabling = new Disabling(registrar, parts, directory);
    posted = new PostedWork(batch, registrar);

    HolderRows rows = new HolderRows(directory, search, rowBinder);
    TargetIds ids = new TargetIds(registrar, directory, search, messages);
    HolderValues holderValues = new HolderValues(rowBinder, contexts, events, messages);
    Recorder recorder =
        new Recorder(linker, rowBinder, rows, holderValues, search, ids, events, messages);
    StretchedReferences stretched = new StretchedReferences(recorder, search);
    Relocation relocation =
        new Relocation(
            linker, registrar, parts, directory, rowBinder, rows, stretched, ids, search, events);
    Copier copier = new Copier(linker, rowBinder, rows, holderValues, recorder, events);
    LinkEditor editor = new LinkEditor(linker, absences, rowBinder, rows, ids, messages);
    LinkQueries queries =
        new LinkQueries(index, diagnosis, absences, parts, rowBinder, rows, ids, messages);
    RecordReader reader = new RecordReader(rowBinder, messages);
    ProgressKeeper progress =
        new ProgressKeeper(
            directory,
            absences,
            recorder,
            new ProgressApplier(reader, rowBinder, events, messages),
            ids,
            messages);
    Loader loader =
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
    Saver saver =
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

    links = new LinkCalls(batch, directory, diagnosis, search, stretched, editor, queries, ids);
    life = new Lifecycle(batch, posted, events, messages, registrar, loader, plainScenes, progress);
    adapters =
        new Adapters() {
          @Override
          public <S> AdapterCalls<S> callsFor(SceneEngine<S> engine) {
            return new AdapterCalls<>(
                new EngineScenes<>(engine),
                batch,
                posted,
                events,
                registrar,
                parts,
                disabling,
                reader,
                loader,
                relocation,
                stretched,
                copier,
                progress,
                rows,
                holderValues,
                ids,
                saver);
          }
        };
  }

  /** Connects adapters to the manager. */
  public interface Adapters {
    <S> AdapterCalls<S> callsFor(SceneEngine<S> engine);
  }
}
