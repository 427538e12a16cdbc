package dev.scenelink.io;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;

final class BackgroundLoaderTest {
  private final List<Runnable> posted = new ArrayList<>();
  private final List<String> loaded = new ArrayList<>();
  private final BackgroundLoader loader = new BackgroundLoader(posted::add);

  @Test
  void aSceneIsLoadedOnTheGamesThread() {
    CompletableFuture<Boolean> result = start(() -> "hub");
    assertThat(loaded).isEmpty();

    posted.forEach(Runnable::run);

    assertThat(loaded).containsExactly("hub");
    assertThat(result.getNow(false)).isTrue();
  }

  @Test
  void whatTheReaderThrowsIsTheResult() {
    IOException failure = new IOException("torn");
    CompletableFuture<Boolean> result =
        start(
            () -> {
              throw failure;
            });

    posted.forEach(Runnable::run);

    assertThat(assertThrows(ExecutionException.class, result::get).getCause())
        .isSameInstanceAs(failure);
  }

  @Test
  void cancellingSparesLaterLoadsAndClosingDoesNot() {
    CompletableFuture<Boolean> first = start(() -> "first");
    loader.cancelAll();
    CompletableFuture<Boolean> second = start(() -> "second");
    posted.forEach(Runnable::run);
    CompletableFuture<Boolean> third = start(() -> "third");
    loader.close();
    CompletableFuture<Boolean> fourth = start(() -> "fourth");
    posted.forEach(Runnable::run);

    assertThat(loaded).containsExactly("second");
    assertThat(second.getNow(false)).isTrue();
    assertThat(first.isCancelled() && third.isCancelled() && fourth.isCancelled()).isTrue();
  }

  private CompletableFuture<Boolean> start(Callable<String> read) {
    return loader.start(read, Runnable::run, loaded::add);
  }
}
