package dev.scenelink.runtime.internal.life;

import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.link.PublicValues;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.LinkCell;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All the parts of one manager. Its public classes, and those of adapters, call them directly. */
public final class Core implements LinkCell.Host {
  public final World world;
  public final Linking linking;
  public final Lifecycle life;
  public final Visits visits;
  public final Playing playing;
  public final PlainScenes plainScenes;
  public final SaveGames saveGames;

  private final Sources sources;
  private final PublicValues values;
  private final Map<Class<?>, List<HolderField>> linkFields = new HashMap<>();

  Core(List<LinkEntry> entries, PublicValues values) {
    this.values = values;
    world = new World(entries, values, this);
    linking = world.linking;
    sources = new Sources(world);
    life = new Lifecycle(world, sources);
    visits = new Visits(world, sources);
    playing = new Playing(world, sources, life, visits);
    plainScenes = new PlainScenes(world, life);
    saveGames = new SaveGames(world, plainScenes);
  }

  public static Core of(CoreOwner manager) {
    return manager.core;
  }

  /**
   * Has the engines report what they know of some objects, unless a listener or a setter is asking.
   */
  public void catchUp(Object object) {
    if (!linking.batch.isBusy()) {
      linking.batch.group(() -> world.scenes.catchUp(object));
    }
  }

  /** Call it once a scene's file has been written. */
  public void forgetFile(String id) {
    sources.forget(id);
  }

  /** The link fields of a class, inherited ones too. Any thread may call. */
  public List<HolderField> linkFieldsOf(Class<?> type) {
    synchronized (linkFields) {
      List<HolderField> fields = linkFields.get(type);
      if (fields == null) {
        fields = new ArrayList<>();
        for (FieldPlace place : linking.binder.holderClass(type).fields) {
          fields.add(values.field(place));
        }
        fields = Collections.unmodifiableList(fields);
        linkFields.put(type, fields);
      }
      return fields;
    }
  }

  @Override
  public boolean lead(
      Object holder, String key, @Nullable Object target, @Nullable LinkAddress address) {
    boolean[] made = {false};
    if (!linking.batch.isInStep() && !linking.registrar.isClosed()) {
      linking.batch.now(
          "set",
          () -> {
            world.scenes.catchUp(target != null ? target : holder);
            made[0] =
                linking.batch.ask(
                    () ->
                        world.editor.lead(world.scenes.members.get(holder), key, target, address));
          });
    }
    return made[0];
  }

  @Override
  public @Nullable LinkAddress addressOf(Object target) {
    return linking.batch.askForAny(
        () -> {
          TargetTable targets = world.ids.tableOf(target);
          return targets == null ? null : world.ids.addressOf(targets, target, null, null);
        });
  }

  @Override
  public void review(LinkAddress address) {
    visits.review(address);
  }

  @Override
  public boolean visit(LinkAddress address, Class<?> type, Consumer<Object> action) {
    return visits.visit(address, type, action);
  }
}
