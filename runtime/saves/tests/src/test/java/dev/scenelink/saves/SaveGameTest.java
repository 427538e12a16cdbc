package dev.scenelink.saves;

import static com.google.common.base.Throwables.getStackTraceAsString;
import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.saves.Model.Door;
import dev.scenelink.saves.Model.Hero;
import dev.scenelink.saves.Model.Item;
import dev.scenelink.saves.Model.Journal;
import dev.scenelink.saves.Model.ListMap;
import dev.scenelink.saves.Model.OldMap;
import dev.scenelink.saves.Model.Party;
import dev.scenelink.saves.Model.Quest;
import dev.scenelink.saves.Model.RenamedMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What every serializer does. A test saves in one run, and loads in the next. */
@ParameterizedClass
@EnumSource(Format.class)
class SaveGameTest {
  private final Format format;
  private final Run first = new Run();
  private final Run next = new Run();

  SaveGameTest(Format format) {
    this.format = format;
  }

  @AfterEach
  void nothingWasReported() {
    assertThat(next.problems).isEmpty();
  }

  @Test
  void aLinkComesBackWaitingAndItsTargetIsNotCopied() throws IOException {
    Hero hero = new Hero();
    hero.name = "Ada";
    hero.home = first.loadDoor("gate");
    hero.home.secret = "treasure";

    byte[] save = format.write(first.links, hero);
    Hero loaded = format.read(next.links, save, Hero.class);

    assertThat(text(save)).doesNotContain("treasur");
    assertThat(loaded.name).isEqualTo("Ada");
    assertThat(loaded.home).isNull();
    assertThat(next.links.missingScenes()).containsExactly(Run.DUNGEON);
    Door gate = next.loadDoor("gate");
    assertThat(loaded.home).isSameInstanceAs(gate);
    next.unloadDungeon();
    assertThat(loaded.home).isNull();
  }

  @Test
  void nestedHoldersKeepTheirListsArraysAndProperties() throws IOException {
    assertWhole(format.write(first.links, everything()));
  }

  @Test
  void aSaveOfVersionOneLoads() throws IOException {
    String name = format.name().toLowerCase(Locale.ROOT);
    assertWhole(Files.readAllBytes(Path.of("src/test/resources/version-1." + name)));
  }

  private Hero everything() {
    Door gate = first.loadDoor("gate");
    Door hatch = first.loadDoor("hatch");
    Quest quest = new Quest();
    quest.route.addAll(Arrays.asList(hatch, null, gate, hatch));
    quest.shortcuts = new Door[] {null, gate};
    quest.setGoal(hatch);
    Hero hero = first.player().add(new Hero(), "hero");
    hero.rival = hero;
    hero.journal = new Journal();
    hero.journal.quests.put("escape", quest);
    hero.journal.quests.put("idle", new Quest());
    return hero;
  }

  private void assertWhole(byte[] save) throws IOException {
    Door gate = next.loadDoor("gate");
    Door hatch = next.loadDoor("hatch");

    Hero hero = format.read(next.links, save, Hero.class);

    Quest quest = hero.journal.quests.get("escape");
    assertThat(hero.rival).isSameInstanceAs(hero);
    assertThat(quest.route).containsExactly(hatch, null, gate, hatch).inOrder();
    assertThat(quest.shortcuts).isEqualTo(new Door[] {null, gate});
    assertThat(quest.getGoal()).isSameInstanceAs(hatch);
    assertThat(hero.journal.quests.get("idle").route).isEmpty();
    assertThat(hero.journal.quests.get("idle").shortcuts).isNull();
  }

  @Test
  void writingChangesNoField() throws IOException {
    Hero hero = everything();
    Quest quest = hero.journal.quests.get("escape");
    List<Door> list = quest.route;
    Object[] doors = list.toArray();

    byte[] save = format.write(first.links, hero);

    assertThat(hero.rival).isSameInstanceAs(hero);
    assertThat(quest.route).isSameInstanceAs(list);
    assertThat(list.toArray()).isEqualTo(doors);
    assertThat(format.write(first.links, hero)).isEqualTo(save);
  }

  @Test
  void waitingLinksSurviveAnotherSave() throws IOException {
    Run between = new Run();
    Hero waiting = format.read(between.links, format.write(first.links, everything()), Hero.class);

    assertWhole(format.write(between.links, waiting));
  }

  @Test
  void linksMayFormACycleWithinTheSave() throws IOException {
    Party party = new Party();
    party.first = first.player().add(new Hero());
    party.second = first.player().add(new Hero());
    party.first.rival = party.second;
    party.second.rival = party.first;

    Party loaded = reload(party, Party.class);

    assertThat(loaded.first.rival).isSameInstanceAs(loaded.second);
    assertThat(loaded.second.rival).isSameInstanceAs(loaded.first);
  }

  @Test
  void aTargetInTheSameSaveIsTheOneThatWasRead() throws IOException {
    Hero hero = new Hero();
    hero.bag.add(new Item());
    hero.bag.add(first.links.plainScene("items").add(new Item()));
    hero.wielded = hero.bag.get(1);

    Hero loaded = reload(hero, Hero.class);

    assertThat(loaded.wielded).isSameInstanceAs(loaded.bag.get(1));
    assertThat(next.links.addressOf(loaded.wielded)).isEqualTo(first.links.addressOf(hero.wielded));
  }

  @Test
  void linksBothWaysFollowAQuickLoad() throws IOException {
    Hero hero = next.player().add(new Hero());
    Door gate = next.loadDoor("gate");
    next.links.link(hero, "home", gate);
    next.links.link(gate, "keeper", hero);

    Hero loaded = format.read(next.links, format.write(next.links, hero), Hero.class);

    assertThat(loaded.home).isSameInstanceAs(gate);
    assertThat(gate.keeper).isSameInstanceAs(loaded);
    assertThat(next.player().objects()).containsExactly(loaded);
  }

  @Test
  void aRenamedFieldKeepsItsLink() throws IOException {
    OldMap map = new OldMap();
    map.exit = first.loadDoor("gate");
    Door gate = next.loadDoor("gate");

    assertThat(reload(map, RenamedMap.class).wayOut).isSameInstanceAs(gate);
  }

  @Test
  void aLinkMayBecomeAListAndBack() throws IOException {
    OldMap single = new OldMap();
    single.exit = first.loadDoor("gate");
    ListMap list = new ListMap();
    list.exit.add(single.exit);
    Door gate = next.loadDoor("gate");

    assertThat(reload(single, ListMap.class).exit).containsExactly(gate);
    assertThat(reload(list, OldMap.class).exit).isSameInstanceAs(gate);
  }

  @Test
  void aHandleThatWaitsIsStoredAsAnyOtherLink() throws IOException {
    Model.Missile missile = first.player().add(new Model.Missile());
    LinkAddress gate = first.links.addressOf(first.loadDoor("gate"));
    first.unloadDungeon();
    first.links.link(missile, "entity", gate);

    Model.Missile loaded = reload(missile, Model.Missile.class);

    assertThat(loaded.entity).isEqualTo(-1);
    assertThat(next.links.addressOf(loaded, "entity")).isEqualTo(gate);
  }

  @Test
  void aTargetWithNoAddressRefusesTheSaveByItsField() {
    Hero hero = new Hero();
    hero.home = new Door();

    Exception refusal = assertThrows(Exception.class, () -> format.write(first.links, hero));

    assertThat(getStackTraceAsString(refusal)).containsMatch("LinkException: .*home");
  }

  @Test
  void aDeadOptionalTargetBlocksNoSave() throws IOException {
    Quest quest = new Quest();
    quest.prey = first.loadDoor("gate");
    first.links.plainScene(Run.DUNGEON).remove(quest.prey);

    Quest loaded = reload(quest, Quest.class);

    assertThat(next.links.addressOf(loaded, "prey")).isNull();
  }

  @Test
  void aDamagedAddressIsNamedAndNothingOfTheSaveApplies() throws IOException {
    Hero[] heroes = {next.player().add(new Hero()), next.player().add(new Hero())};
    heroes[1].home = next.loadDoor("gate");
    LinkAddress gate = next.links.addressOf(heroes[1].home);
    String digits = gate.id().toString().substring(0, 8);
    byte[] save = replace(format.write(next.links, heroes), digits, "zzzzzzzz");

    Exception refusal =
        assertThrows(Exception.class, () -> format.read(next.links, save, Hero[].class));

    assertThat(getStackTraceAsString(refusal))
        .containsMatch("damaged at home of a \\S*Hero. .*#zzzzzzzz.* is not an address");
    assertThat(next.player().objects()).containsExactly(heroes[0], heroes[1]);
  }

  @Test
  void aNewerSaveIsRefusedAsThat() throws IOException {
    byte[] save = replace(format.write(first.links, everything()), "v1 ", "v2 ");

    Exception refusal =
        assertThrows(Exception.class, () -> format.read(next.links, save, Hero.class));

    assertThat(getStackTraceAsString(refusal)).contains("A newer SceneLink wrote this save game");
    assertThat(next.links.links()).isEmpty();
  }

  private <T> T reload(Object save, Class<T> type) throws IOException {
    return format.read(next.links, format.write(first.links, save), type);
  }

  private static String text(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }

  private static byte[] replace(byte[] bytes, String from, String to) {
    assertThat(text(bytes)).contains(from);
    return text(bytes).replace(from, to).getBytes(ISO_8859_1);
  }
}
