package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.scenelink.cli.Castle.Lever;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Works as a team does, in a real repository. Needs sh and git. */
@Tag("slow")
final class GitIT {
  private static final String SCENELINK = "java -jar '../it'\\''s 100%/scenelink.jar' ";
  private static final String SCENE = "'-Café $HOME [1].unity'";

  private static final String ON_SCREEN = "GIT_PAGER_IN_USE=true TERM=dumb ";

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

    assertThat(succeed(rewrite("s/Fog: 0/Fog: 1/") + ON_SCREEN + "git diff"))
        .endsWith("m_Fog: 0 -> 1\n");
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
    assertThat(
            succeed(
                "SCENELINK_MERGE=theirs git checkout --merge -- " + SCENE + "; cat -- " + SCENE))
        .endsWith("Inn\n  m_Fog: 1\n");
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

    assertThat(succeed(ON_SCREEN + "git diff")).contains("\n+10\n");
    assertThat(sh("git commit -am Theirs; git merge main").err()).contains("a.asset: not merged");
    succeed("seq 0 10 | cmp - a.asset");
  }

  @Test
  void aDiffShowsEditsAndNotNewIds() throws Exception {
    assertThat(
            succeed(
                rewrite("s/&2/\\&77/; s/Fog: 0/Fog: 1/")
                    + "mkdir below; cd below;"
                    + ON_SCREEN
                    + "git diff"))
        .endsWith("[1].unity\n~ RenderSettings Café m_Fog: 0 -> 1\n");
    assertThat(succeed(ON_SCREEN + "git show --ext-diff -- keep.scene"))
        .contains("\n+ Gate: door\n");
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

  @Test
  void whatIsNotForTheScreenIsGitsOwnPatch() throws Exception {
    succeed(
        "git config core.autocrlf true; cp ../messy gone.prefab; seq 40 >old.unity;"
            + "printf 'a\\0' >data.asset; git add .; git commit -m More;"
            + "git rm -q gone.prefab; git mv old.unity 'new name.unity'; echo 41 >>new*.unity;"
            + "printf 'b\\0' >data.asset; printf 'x\\r\\ny' >added.scene; git add added.scene;"
            + ("chmod +x keep.scene;" + rewrite("s/Fog: 0/Fog: 1/")));

    for (String what : List.of("", "HEAD", "--cached", "HEAD^ HEAD")) {
      assertWithMessage(what)
          .that(succeed("git diff " + what))
          .isEqualTo(succeed("git diff --no-ext-diff --binary " + what));
    }
    succeed("git diff HEAD >../patch; git reset -q --hard; git apply ../patch");
    assertThat(succeed("cat -- " + SCENE)).contains("m_Fog: 1");
  }

  @Test
  void theTeamsRulesAndHooksStayAndUninstallingLeavesNothing() throws Exception {
    succeed(SCENELINK + "git uninstall");
    String state = "git config --local -l; git status --short; cat .git/hooks/post-*; ls .git";
    String before =
        succeed(
            "printf 'Light.asset binary\\n*.unity merge=unityyamlmerge\\n' >.gitattributes;"
                + "mkdir 'Old art'; echo '* binary' >'Old art/.gitattributes'; git add .;"
                + "git commit -qm Rules; printf '#!/bin/sh\\nexit 0\\n' >.git/hooks/post-merge;"
                + ("chmod +x .git/hooks/post-merge;" + state));

    assertThat(succeed(SCENELINK + "git install")).contains("UnityYAMLMerge");
    assertThat(succeed("git status --short")).isEmpty();
    assertThat(succeed("git check-attr merge a.unity Light.asset b.asset 'Old art/a/b.prefab'"))
        .isEqualTo(
            """
            a.unity: merge: scenelink
            Light.asset: merge: unset
            b.asset: merge: scenelink
            Old art/a/b.prefab: merge: unset
            """);

    succeed(SCENELINK + "git uninstall");
    assertThat(succeed(state)).isEqualTo(before);
    assertThat(succeed("git check-attr merge a.unity")).endsWith("unityyamlmerge\n");
  }

  @Test
  void aRuleForBinaryFilesFollowsItsBranch() throws Exception {
    succeed("echo 'a.unity binary' >.gitattributes; git commit -am Binary");

    assertThat(succeed("git check-attr merge a.unity")).endsWith("unset\n");
    assertThat(succeed("git checkout other; git check-attr merge a.unity")).endsWith("scenelink\n");
    assertThat(succeed("git checkout main; git check-attr merge a.unity")).endsWith("unset\n");
  }

  @Test
  void aBinaryAssetIsOneLineOnTheScreenAndIsSettledWhole() throws Exception {
    succeed("printf '\\0a' >Light.asset; git add .; git commit -m Baked; git branch -f other");
    succeed("printf '\\0b' >Light.asset");

    Run shown = sh(ON_SCREEN + "git diff");
    assertThat(shown.out()).contains("Binary files a/Light.asset and b/Light.asset differ");
    assertThat(shown.err()).isEmpty();
    assertThat(succeed("git diff")).contains("GIT binary patch");

    succeed("git commit -am B; git checkout other; printf '\\0c' >Light.asset; git commit -am C");
    assertThat(sh("git merge main").code()).isEqualTo(1);
    succeed("SCENELINK_MERGE=--theirs git checkout --merge -- Light.asset");
    assertThat(Files.readString(game.resolve("Light.asset"))).isEqualTo("\0b");
  }

  @Test
  void aSharedFolderOfHooksIsNotWritten() throws Exception {
    assertThat(succeed("git config core.hooksPath hooks;" + SCENELINK + "git install"))
        .contains("The hook post-merge is shared");
    assertThat(succeed("git status --short")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"merge main", "rebase main", "cherry-pick main"})
  void whatACleanMergeBreaksIsSaidAndWhatWasBrokenBeforeIsNot(String command) throws Exception {
    String map =
        "<map>\n<objectgroup>\n</objectgroup>\n\n\n\n<objectgroup id='2'>\n</objectgroup>\n</map>\n";
    Path yard = Files.writeString(game.resolve("yard.tmx"), map);
    Files.writeString(
        game.resolve("old.tmx"), map.replace("'2'>", "'2'><object id='7'/><object id='7'/>"));
    succeed("git add .; git commit -m Maps; git branch -f other");
    Files.writeString(
        yard, map.replace("<objectgroup>", "<objectgroup><object id='1' name='Door'/>"));
    succeed("git commit -am Ours; git checkout other");
    Files.writeString(yard, map.replace("'2'>", "'2'><object id='1' name='Chest'/>"));

    String said = succeed("git commit -am Theirs; git " + command + " 2>&1");

    assertThat(said).contains("\nyard.tmx:2: \"Door\" (id 1) has the same id as \"Chest\"");
    assertThat(said).doesNotContain("old.tmx");
  }

  @Test
  void oneGitProcessServesARun() throws Exception {
    succeed(
        "for i in 1 2 3; do mkdir $i; cp ../messy $i/a.unity; done; git add .; git commit -m More");
    succeed(rewrite("s/&2/\\&77/") + "cp ../messy new.unity");

    succeed("GIT_TRACE=$PWD/../trace " + SCENELINK + "canonicalize .");

    assertThat(Files.readAllLines(home.resolve("trace"))).hasSize(1);
    assertThat(succeed("git status --short")).isEqualTo("?? new.unity\n");
  }

  @Test
  void anAsciiLocaleRenumbersNothingAndIsNamedWhereItMatters() throws Exception {
    String ascii = "LC_ALL=C " + SCENELINK;
    succeed(rewrite("s/Fog: 0/Fog: 1/"));

    assertThat(succeed(ascii + "canonicalize .")).endsWith("3 files: 3 unchanged\n");
    assertThat(succeed("LC_ALL=C " + ON_SCREEN + "git diff")).contains("Café m_Fog: 0 -> 1");
    assertThat(sh(ascii + "canonicalize -- " + SCENE).err()).contains("LC_ALL=C.UTF-8");
    assertThat(sh("cp -- " + SCENE + " b.unity;" + ascii + "diff ../messy b.unity").out())
        .contains("Café");
    assertThat(sh("mkdir é; cd é; LC_ALL=C java -jar '" + Run.JAR + "' canonicalize .").err())
        .contains("LC_ALL=C.UTF-8");
  }
}
