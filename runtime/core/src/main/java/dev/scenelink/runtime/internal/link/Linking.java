package dev.scenelink.runtime.internal.link;

import dev.scenelink.runtime.adapter.Handles;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.internal.place.Binder;
import dev.scenelink.runtime.internal.place.ProxyContexts;
import dev.scenelink.runtime.internal.place.StepCounter;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import java.util.List;

/**
 * The parts of one manager that pair links with targets, and that know nothing of scenes' objects.
 */
public final class Linking {
  public final IdIndex index = new IdIndex();
  public final SceneDirectory directory = new SceneDirectory();
  public final ProxyContexts contexts = new ProxyContexts();
  public final Binder binder;
  public final Messages messages;
  public final Events events;
  public final Batch batch;
  public final RowBinder rowBinder;
  public final Linker linker;
  public final Diagnosis diagnosis;
  public final Absences absences;
  public final Registrar registrar;
  public final PostedWork posted;

  /** The {@code names} word messages, and the {@code handles} serve resolvers made by hand. */
  public Linking(List<LinkEntry> entries, PublicValues values, Names names, Handles handles) {
    StepCounter steps = new StepCounter();
    binder = new Binder(entries, steps, contexts);
    messages = new Messages(values, names);
    events = new Events(messages, values);
    batch = new Batch(events, steps, contexts::releaseAll);
    rowBinder = new RowBinder(binder, events, handles);
    linker = new Linker(index, directory, events, messages);
    diagnosis = new Diagnosis(index, directory, linker, messages, values);
    absences = new Absences(index, directory, linker, diagnosis, events);
    registrar = new Registrar(index, directory, rowBinder, linker, absences, events, messages);
    posted = new PostedWork(batch, registrar);
  }
}
