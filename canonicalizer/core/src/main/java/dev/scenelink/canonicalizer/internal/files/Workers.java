package dev.scenelink.canonicalizer.internal.files;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Works on files with all cores, and with no more of them in memory than the heap has room for. */
public final class Workers {
  /** Heap bytes to allow for each byte of a file: its input, its output, and the tables. */
  private static final int FOOTPRINT = 6;

  public interface Job<T> {
    T run(Path file) throws IOException;
  }

  private Workers() {}

  /** Returns the results in the order of the files. The first failure ends the work. */
  public static <T> List<T> map(List<Path> files, Job<T> job) throws IOException {
    List<T> results = new ArrayList<>();
    if (files.size() <= 1) {
      for (Path file : files) {
        results.add(job.run(file));
      }
      return results;
    }
    Runtime runtime = Runtime.getRuntime();
    int heapKib = (int) Math.min(runtime.maxMemory() >> 10, Integer.MAX_VALUE);
    Semaphore heap = new Semaphore(heapKib, true);
    AtomicBoolean ended = new AtomicBoolean();
    ExecutorService pool = Executors.newFixedThreadPool(runtime.availableProcessors());
    try {
      List<Future<Optional<T>>> futures = new ArrayList<>();
      for (Path file : files) {
        futures.add(
            pool.submit(
                () -> {
                  int kib = (int) Math.min(sizeOf(file) * FOOTPRINT / 1024, heapKib);
                  heap.acquire(kib);
                  try {
                    return ended.get() ? Optional.empty() : Optional.of(job.run(file));
                  } finally {
                    heap.release(kib);
                  }
                }));
      }
      for (Future<Optional<T>> future : futures) {
        results.add(future.get().orElseThrow());
      }
      return results;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException bug ? bug : new IllegalStateException(e);
    } finally {
      ended.set(true);
      awaitEnd(pool);
    }
  }

  private static long sizeOf(Path file) {
    try {
      return Files.size(file);
    } catch (IOException e) {
      return 0; // The job meets the same failure, and reports it.
    }
  }

  /** The caller may go on to clean up, so no job may still be writing. */
  private static void awaitEnd(ExecutorService pool) {
    pool.shutdown();
    try {
      pool.awaitTermination(1, TimeUnit.DAYS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
