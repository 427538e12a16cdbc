package dev.scenelink.runtime;

import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.scene.SaveGames;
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
    return batch.askForAny(() -> saveGames.plainAddressOf(object));
  }

  @Nullable List<@Nullable LinkAddress> addressesOf(Object holder, HolderField field) {
    return batch.askForAny(() -> saveGames.addressesOf(holder, field.place));
  }

  void restoreAddress(Object object, LinkAddress address) {
    batch.change(() -> saveGames.restoreAddress(object, address));
  }

  void restoreLinks(
      Object holder, HolderField field, @Nullable List<@Nullable LinkAddress> targets) {
    batch.change(() -> saveGames.restoreLinks(plainScene, holder, field.place, targets));
  }
}
