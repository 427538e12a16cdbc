// Runs inside the real editor, on real maps. Only the dialogs and the Issues view are stood in for.
// The script "run" puts SOURCE (the extension's text) and FOLDER (a copy of maps) before this file.
const alerts = [];
const issues = [];
let answer = "";
const editor = {
  alert: (text) => alerts.push(text),
  error: (text, activate) => issues.push({ text, activate }),
  prompt: () => answer,
};
const standIn = new Proxy(editor, {
  get: (own, name) => own[name] || tiled[name],
  set: (own, name, value) => Boolean((tiled[name] = value)),
});
new Function("tiled", SOURCE)(standIn);

function expect(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) {
    throw new Error(`Expected ${JSON.stringify(expected)}, but got ${JSON.stringify(actual)} ${alerts}`);
  }
}

function select(path, ...ids) {
  const map = tiled.open(`${FOLDER}/${path}`);
  const top = map.layerAt(0);
  const objects = (top.isGroupLayer ? top.layerAt(0) : top).objects;
  map.selectedObjects = objects.filter((object) => ids.includes(object.id));
  return map.selectedObjects[0];
}

function choose(action, typed) {
  answer = typed;
  tiled.trigger("SceneLink" + action);
}

function selected() {
  const map = tiled.activeAsset;
  return [FileInfo.fileName(map.fileName), map.selectedObjects.map((object) => object.id)];
}

const tests = {
  "pasting before copying says what to do"() {
    select("hub.tmx", 1);
    choose("Paste", "door");
    expect(alerts.pop().includes("Copy Link first"), true);
  },
  "broken links are listed, though their maps are closed"() {
    select("hub.tmx");
    choose("Check");
    expect(alerts.pop().startsWith("This map has 5 broken links."), true);
    const said = (name, text, cause, object = '"Portal" (id 4)') =>
      `hub.tmx: ${name} of ${object} leads to ${text}, but ${cause}. Paste the link again.`;
    expect(issues.map((issue) => issue.text), [
      said("gone", "below/dungeon.tmx#99", 'dungeon.tmx has no object "99"'),
      said("local", "#77", 'hub.tmx has no object "77"'),
      said("nowhere", "tower.tmx#1", `there is no file ${FOLDER}/tower.tmx`),
      said("twin", "below/dungeon.tmx#Torch", 'dungeon.tmx has several objects named "Torch", with the ids 28, 29'),
      said("lock.key", "below/dungeon.tmx#Key", 'dungeon.tmx has no object "Key"', '"Chest" (id 5)'),
    ]);
  },
  "an issue leads to its object"() {
    select("below/dungeon.tmx");
    issues[0].activate();
    expect(selected(), ["hub.tmx", [4]]);
  },
  "a link is pasted relative to its map, followed and undone"() {
    select("below/dungeon.tmx", 27);
    choose("Copy");
    const lever = select("hub.tmx", 1);
    choose("Paste", "door");
    expect(lever.property("door"), "below/dungeon.tmx#27");
    choose("Follow");
    expect(selected(), ["dungeon.tmx", [27]]);
    tiled.open(`${FOLDER}/hub.tmx`).undo();
    expect(lever.properties(), {});
  },
  "several objects are pasted one to a line"() {
    select("hub.tmx", 1, 2);
    choose("Copy");
    const gate = select("below/dungeon.tmx", 26);
    choose("Paste", "levers");
    expect(gate.property("levers"), "../hub.tmx#1\n../hub.tmx#2");
    choose("Follow", "2");
    expect(selected(), ["hub.tmx", [2]]);
  },
  "a link within a map is an object property"() {
    select("hub.tmx", 2);
    choose("Copy");
    const lever = select("hub.tmx", 1);
    choose("Paste", "door");
    expect(lever.property("door").id, 2);
    choose("Follow");
    expect(selected(), ["hub.tmx", [2]]);
  },
  "a link by name is followed, and a cancelled dialog does nothing"() {
    const bell = select("hub.tmx", 3);
    choose("Paste", "");
    choose("Follow", "");
    expect([selected(), Object.keys(bell.properties())], [["hub.tmx", [3]], ["colour", "doors"]]);
    choose("Follow", "1");
    expect(selected(), ["dungeon.tmx", [26]]);
  },
  "following a broken link names the cause"() {
    select("hub.tmx", 4);
    choose("Follow", "1");
    expect(alerts.pop().includes('dungeon.tmx has no object "99"'), true);
  },
  "links are found in the lists and members that Qt 6 gives"() {
    const list = Object.create(Array.prototype, { length: { value: 1 }, 0: { value: "gone.tmx#2" } });
    const members = Object.assign(Object.create({ [Symbol.toStringTag]: "V4ReferenceObject" }), { key: "gone.tmx#3" });
    const properties = { list, lock: { typeName: "Lock", value: members }, help: "https://example.org/a.json#b" };
    editor.activeAsset = { isTileMap: true, fileName: `${FOLDER}/new.tmx`, layerCount: 0, resolvedProperties: () => properties };
    choose("Check");
    delete editor.activeAsset;
    expect(alerts.pop().startsWith("This map has 2 broken links."), true);
  },
  "saving a map checks it"() {
    issues.length = 0;
    select("hub.tmx");
    tiled.trigger("Save");
    expect([issues.length, alerts], [5, []]);
  },
};

// The editor is ready once it has opened the map that it was started with.
let started = false;
tiled.activeAssetChanged.connect(() => {
  if (started) {
    return;
  }
  started = true;
  const report = new TextFile(`${FOLDER}/report.txt`, TextFile.WriteOnly);
  for (const name of Object.keys(tests)) {
    try {
      tests[name]();
      report.writeLine(`passed: ${name}`);
    } catch (error) {
      report.writeLine(`FAILED: ${name}: ${error.message}`);
    }
  }
  report.commit();
});
