package dev.scenelink.levels.internal.platform;

import java.text.Normalizer;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.teavm.interop.PlatformMarker;
import org.teavm.jso.JSBody;

/**
 * The JVM and Android, or a browser. A JVM ignores TeaVM's annotations, and needs no jar of its.
 */
public final class Platform {
  private Platform() {}

  /**
   * TeaVM's compiler takes this as true, and drops the other branch with all that it calls. So ask
   * it in the condition itself, and keep its answer in no field.
   */
  @PlatformMarker
  public static boolean isTeaVm() {
    return false;
  }

  /** The text in Unicode's form NFC. */
  public static String composed(String text) {
    return isTeaVm() ? JavaScript.composed(text) : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** What reads levels in the background, which is the given executor where there is no thread. */
  public static Executor reader(Executor betweenFrames) {
    return isTeaVm() ? betweenFrames : Reader.THREAD;
  }

  private static final class JavaScript {
    @JSBody(params = "text", script = "return text.normalize('NFC');")
    static native String composed(String text);
  }

  /** One thread serves the whole program, and ends when it has been idle for a second. */
  private static final class Reader {
    static final Executor THREAD =
        new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            work -> {
              Thread thread = new Thread(work, "SceneLink levels");
              thread.setDaemon(true);
              return thread;
            });
  }
}
