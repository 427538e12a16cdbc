package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the hook and the CI check of docs/canonicalize.md in a new repository. Needs sh and git. */
@Tag("slow")
final class RecipesIT {
  private static final String SCENE = "'Café $HOME [1].unity'";

  @TempDir Path home;
  private Path game;

  @BeforeEach
  void makeRepository() throws Exception {
    game = home.resolve("game");
    Files.copy(Run.JAR, Files.createDirectories(game.resolve("tools")).resolve("scenelink.jar"));
    Files.writeString(home.resolve("messy"), Samples.MESSY);
    succeed("git init -q; git config user.name test; git config user.email test@example.com");
  }

  private static String recipe(String heading) throws IOException {
    String page = Files.readString(Path.of("../../docs/canonicalize.md"));
    assertThat(page).contains("## " + heading);
    int fence = page.indexOf("```", page.indexOf("## " + heading));
    return page.substring(page.indexOf('\n', fence) + 1, page.indexOf("```", fence + 3));
  }

  /** Goes through a file, so that accents arrive whatever this process's locale is. */
  private Run sh(String script) throws Exception {
    Path file = Files.writeString(home.resolve("script"), script);
    ProcessBuilder shell = new ProcessBuilder("sh", "-e", file.toString()).directory(game.toFile());
    Map<String, String> environment = shell.environment();
    environment.keySet().removeIf(name -> name.startsWith("GIT_"));
    environment.put("GIT_CONFIG_GLOBAL", "/dev/null");
    environment.put("LC_ALL", "C.UTF-8");
    environment.put("PATH", Run.JAVA.getParent() + File.pathSeparator + System.getenv("PATH"));
    return Run.process(shell);
  }

  private String succeed(String script) throws Exception {
    Run run = sh(script);
    assertWithMessage("%s", run).that(run.code()).isEqualTo(0);
    return run.out();
  }

  @Test
  void theCiCheckFindsARegeneratedSceneThatPassedNoHook() throws Exception {
    String check = "scenelink() { java -jar tools/scenelink.jar \"$@\"; }\n" + recipe("In CI");
    String generated = "Assets/Generated/" + SCENE;
    succeed("git checkout -b work; mkdir -p Assets/Generated; cp ../messy " + generated);
    succeed("git add Assets; git commit -m First; git update-ref refs/remotes/origin/main HEAD");

    succeed("echo '  m_Fog: 1' >>" + generated + "; git commit -am Edited");
    assertThat(succeed(check)).contains("1 unchanged");

    succeed("git checkout -f work; sed 's/&2/\\&77/' ../messy >" + generated);
    Run run = sh("git commit -qam Regenerated\n" + check);
    assertThat(run.code()).isEqualTo(1);
    assertThat(run.out()).contains("would rewrite");
  }

  @Test
  void theHookLetsGeneratedScenesInOnlyIfCanonical() throws Exception {
    Files.writeString(game.resolve(".git/hooks/pre-commit"), recipe("A pre-commit hook"));
    succeed("chmod +x .git/hooks/pre-commit; git commit --allow-empty -m 'No scenes'");

    String generated = "Assets/Generated/" + SCENE;
    succeed("mkdir -p Assets/Generated; cp ../messy Assets/Door.prefab");
    succeed("git add Assets; git commit -m Hand-made");
    assertThat(sh("cp ../messy " + generated + "; git add Assets; git commit -m Messy").err())
        .contains("Run scenelink canonicalize");
    succeed("java -jar tools/scenelink.jar canonicalize Assets/Generated");
    assertThat(sh("git commit -m Unstaged").err()).contains("git add");
    succeed("git commit -am Canonical");
    assertThat(succeed("git show HEAD:" + generated)).isEqualTo(Samples.CANONICAL);
    assertThat(sh("cp ../messy " + generated + "; git commit -am Regenerated").err())
        .contains("would rewrite");
    succeed(
        "git reset --hard; echo '  m_Fog: 1' >>Assets/Door.prefab; git commit -a --amend -m Canonical");
    succeed("git rm -r Assets; git commit -m Gone");
    assertThat(succeed("git log --format=%s")).isEqualTo("Gone\nCanonical\nHand-made\nNo scenes\n");
  }
}
