package dev.scenelink.releases.v100;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.system.AppSettings;
import com.jme3.system.NullContext;
import java.nio.file.Path;

/** A jMonkeyEngine application on the headless context. The test's thread calls its update. */
public final class App extends SimpleApplication {
  public App(Path assets) {
    super(new AppState[0]);
    settings = new AppSettings(true);
    settings.setAudioRenderer(null);
    new NullContext() {
      void startOnThisThread() {
        Thread.UncaughtExceptionHandler handler =
            Thread.currentThread().getUncaughtExceptionHandler();
        context = this;
        setSettings(App.this.settings);
        setSystemListener(App.this);
        initInThread();
        Thread.currentThread().setUncaughtExceptionHandler(handler);
      }
    }.startOnThisThread();
    assetManager.registerLocator(assets.toString(), FileLocator.class);
  }

  @Override
  public void simpleInitApp() {}
}
