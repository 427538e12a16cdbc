package dev.scenelink.runtime;

import dev.scenelink.runtime.internal.life.SaveGames;
import dev.scenelink.runtime.internal.link.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code SaveGameLinks} asks of a manager. */
final class SaveGameAccess {
  private final Batch batch;
  private final SaveGames saveGames;
  private final String plainScene;

  SaveGameAccess(Batch batch, SaveGames saveGames, String plainScene) {
    this.batch = batch;
    this.saveGames = saveGames;
    this.plainScene = plainScene;
  }

  @Nullable LinkAddress plainAddressOf(Object object) {
    return saveGames.plainAddressOf(object);
  }

  @Nullable List<@Nullable LinkAddress> addressesOf(Object holder, HolderField field) {
    return saveGames.addressesOf(holder, field.place);
  }

  void restoreAddress(Object object, LinkAddress address) {
    batch.group(() -> saveGames.restoreAddress(object, address));
  }

  void restoreLinks(
      Object holder, HolderField field, @Nullable List<@Nullable LinkAddress> targets) {
    batch.group(() -> saveGames.restoreLinks(plainScene, holder, field.place, targets));
  }
}
