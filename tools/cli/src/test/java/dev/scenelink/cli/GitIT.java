package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.scenelink.cli.Castle.Lever;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works as a team does, in a real repository. Needs sh and git. */
@Tag("slow")
final class GitIT {
  private static final String SCENELINK = "java -jar '../it'\\''s 100%/scenelink.jar' ";
  private static final String SCENE = "'-Café $HOME [1].unity'";

  @TempDir Path home;
  private Path game;

  @BeforeEach
  void install() throws Exception {
    game = Files.createDirectories(home.resolve("game"));
    Files.copy(
        Run.JAR, Files.createDirectories(home.resolve("it's 100%")).resolve("scenelink.jar"));
    Files.writeString(home.resolve("messy"), Samples.MESSY + "  m_Fog: 0\n");
    Castle.build(game);
    succeed(
        "git init -q -b main; git config user.name test; git config user.email test@example.com;"
            + ("cp -- ../messy " + SCENE + "; printf '*.png binary' >.gitattributes;")
            + (SCENELINK + "git install; git add .; git commit -m First; git branch other"));
  }

  /** Goes through a file, so that accents arrive whatever this process's locale is. */
  private Run sh(String script) throws Exception {
    Path file = Files.writeString(home.resolve("script"), script);
    ProcessBuilder shell = new ProcessBuilder("sh", "-e", file.toString()).directory(game.toFile());
    Map<String, String> environment = shell.environment();
    environment.keySet().removeIf(name -> name.startsWith("GIT_"));
    environment.put("GIT_CONFIG_GLOBAL", "/dev/null");
    environment.put("XDG_CACHE_HOME", home.toString());
    environment.put("LC_ALL", "C.UTF-8");
    environment.put("PATH", Run.JAVA.getParent() + File.pathSeparator + System.getenv("PATH"));
    return Run.process(shell);
  }

  private String succeed(String script) throws Exception {
    Run run = sh(script);
    assertWithMessage("%s", run).that(run.code()).isEqualTo(0);
    return run.out();
  }

  private static String rewrite(String sed) {
    return "sed '" + sed + "' ../messy >" + SCENE + ";";
  }

  @Test
  void installingAgainChangesNothing() throws Exception {
    String config = Files.readString(game.resolve(".git/config"));

    succeed(SCENELINK + "git install");

    assertThat(succeed("git status --short")).isEmpty();
    assertThat(Files.readString(game.resolve(".git/config"))).isEqualTo(config);
    assertThat(succeed("git check-attr merge a.png a.mat"))
        .isEqualTo("a.png: merge: unset\na.mat: merge: scenelink\n");
  }

  @Test
  void twoBranchesAddObjectsAndLinkToTheSameGate() throws Exception {
    Castle.edit(
        game,
        c -> {
          c.hall.roots().get(0).destroy();
          c.hall.spawn("Crank").add(new Lever()).door = c.door("Gate");
          c.keep.spawn("Bolt");
        });
    succeed("git commit -am Ours; git checkout other");
    Castle.edit(
        game,
        c -> {
          c.lever(1).door = c.door("Gate");
          c.hall.spawn("Rope");
          c.keep.spawn("Well");
        });

    succeed("git commit -am Theirs; git merge main");

    assertThat(Castle.describe(game))
        .containsExactly(
            "Lever 1 Gate []",
            "Lever 2 none []",
            "Hatch 0",
            "Crank 0 Gate []",
            "Rope",
            "Gate 1",
            "Cell 2",
            "Bolt",
            "Well");
    assertThat(succeed("git status --short")).isEmpty();
  }

  @Test
  void whatTheLauncherInstallsGoesThroughTheLauncher() throws Exception {
    Path tool = home.resolve("it's 100%");
    Files.move(
        tool.resolve("scenelink.jar"),
        Files.createDirectory(tool.resolve("lib")).resolve("scenelink.jar"));
    Files.copy(
        Path.of("src/archive/bin/scenelink"),
        Files.createDirectory(tool.resolve("bin")).resolve("scenelink"));
    succeed("sh ../it*/bin/scenelink git install");

    assertThat(succeed(rewrite("s/Fog: 0/Fog: 1/") + "git diff")).endsWith("m_Fog: 0 -> 1\n");
    succeed(
        "git commit -am Ours; git checkout other;"
            + rewrite("s/Café/Inn/")
            + "git commit -am Theirs");
    assertThat(succeed("git merge main; cat -- " + SCENE)).endsWith("Inn\n  m_Fog: 1\n");
  }

  @Test
  void aDriverThatCannotStartLosesNeitherSide() throws Exception {
    succeed(
        rewrite("s/Fog: 0/Fog: 1/")
            + "git commit -am Ours; git checkout other;"
            + rewrite("s/Fog: 0/Fog: 2/")
            + "git commit -am Theirs");

    assertThat(sh("rm ../it*/scenelink.jar; git merge main").code()).isEqualTo(1);
    assertThat(succeed("cat -- " + SCENE))
        .endsWith("<<<<<<< ours\n  m_Fog: 2\n=======\n  m_Fog: 1\n>>>>>>> theirs\n");
  }

  @Test
  void aConflictIsExplainedAndCanBeSettledForOneSide() throws Exception {
    succeed(
        rewrite("s/Fog: 0/Fog: 1/; s/Café/Inn/")
            + "git commit -am Ours; git checkout other;"
            + rewrite("s/Fog: 0/Fog: 2/")
            + "git commit -am Theirs");

    assertThat(sh("git merge main").err())
        .contains("[1].unity: conflict: RenderSettings Café m_Fog: ours has 2, theirs has 1");
    assertThat(succeed("git diff --cached")).contains("Unmerged path");
    assertThat(
            succeed(
                "SCENELINK_MERGE=--ours git checkout --merge -- " + SCENE + "; cat -- " + SCENE))
        .endsWith("Inn\n  m_Fog: 2\n");
  }

  @Test
  void theChosenSideWinsWhereTwoBranchesHaveMergedEachOther() throws Exception {
    succeed(
        rewrite("s/Fog: 0/Fog: 1/")
            + "git commit -am Ours; git checkout other;"
            + rewrite("s/Fog: 0/Fog: 2/")
            + "git commit -am Theirs; git merge -s ours main; git checkout main;"
            + "git merge -s ours other^");
    String merge = "git checkout -q --detach %s; SCENELINK_MERGE=--theirs git merge %s; cat -- ";

    assertThat(succeed(merge.formatted("main", "other") + SCENE)).endsWith("m_Fog: 2\n");
    assertThat(succeed(merge.formatted("other", "main") + SCENE)).endsWith("m_Fog: 1\n");
  }

  @Test
  void whatCannotBeReadIsMergedByLinesAndLeftAsAConflict() throws Exception {
    succeed(
        "seq 9 >a.asset; git add .; git commit -m Base; git branch -f other; seq 0 9 >a.asset; git commit -am Ours; git checkout other; seq 10 >a.asset");

    assertThat(succeed("git diff")).contains("\n+10\n");
    assertThat(sh("git commit -am Theirs; git merge main").err()).contains("a.asset: not merged");
    succeed("seq 0 10 | cmp - a.asset");
  }

  @Test
  void aDiffShowsEditsAndNotNewIds() throws Exception {
    assertThat(
            succeed(rewrite("s/&2/\\&77/; s/Fog: 0/Fog: 1/") + "mkdir below; cd below; git diff"))
        .endsWith("[1].unity\n~ RenderSettings Café m_Fog: 0 -> 1\n");
    assertThat(succeed("git show --ext-diff -- keep.scene")).contains("\n+ Gate: door\n");
  }

  @Test
  void likeTakesARevision() throws Exception {
    succeed(
        rewrite("s/&2/\\&77/")
            + "cp ../messy new.unity;"
            + SCENELINK
            + "canonicalize --like HEAD .");

    assertThat(succeed("git status --short")).isEqualTo("?? new.unity\n");
  }
}
