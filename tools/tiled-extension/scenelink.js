// SceneLink for Tiled 1.8 and later: copy, paste, follow and check links between maps.
// Put this file in the folder that Edit > Preferences > Plugins > Extensions opens. MIT licence.
//
// A link is one line of a string property, such as "dungeon.tmx#27" or "dungeon.tmx#Gate".
(function () {
  "use strict";

  const LINK = /^(.+?\.(?:tmx|tmj|json))#(.+)$/i;
  const TITLE = "SceneLink";

  // Scripts cannot reach the clipboard, so the copied objects are kept here.
  let copied = [];
  let lastProperty = "target";

  function objectsOf(parent) {
    const objects = [];
    for (let i = 0; i < parent.layerCount; i++) {
      const layer = parent.layerAt(i);
      const inside = layer.isGroupLayer ? objectsOf(layer) : layer.isObjectLayer ? layer.objects : [];
      inside.forEach((object) => objects.push(object));
    }
    return objects;
  }

  function describe(object) {
    return object.name ? `"${object.name}" (id ${object.id})` : `object ${object.id}`;
  }

  // Class values and lists hold further values, which may be links too. Qt 6 wraps them in
  // objects of its own, which are neither true arrays nor plain objects.
  function addLinks(links, map, property, value) {
    if (typeof value === "string") {
      for (const line of value.split(/\r?\n/)) {
        const match = LINK.exec(line.trim());
        if (match && !match[1].includes("://")) {
          const path = FileInfo.joinPaths(FileInfo.path(map.fileName), match[1].replace(/\\/g, "/"));
          const target = match[2].trim();
          links.push({ property, text: match[0], file: FileInfo.cleanPath(path), target });
        }
      }
    } else if (Array.isArray(value) || value instanceof Array) {
      value.forEach((item) => addLinks(links, map, property, item));
    } else if (value && value.typeName !== undefined) {
      addLinks(links, map, property, value.value);
    } else if (String(value).startsWith("[object ")) {
      addMembers(links, map, property + ".", value);
    } else if (value && value.id > 0) {
      links.push({ property, text: "#" + value.id, file: map.fileName, target: String(value.id) });
    }
  }

  function addMembers(links, map, prefix, members) {
    Object.keys(members).forEach((name) => addLinks(links, map, prefix + name, members[name]));
    return links;
  }

  function linksOf(holder, map) {
    // Debian 13's Tiled leaves the holder's own properties out of the resolved ones.
    const own = holder.properties ? holder.properties() : {};
    return addMembers([], map, "", Object.assign({}, holder.resolvedProperties(), own));
  }

  // An open map is taken as the designer sees it, with its unsaved edits.
  function readMap(file) {
    const open = tiled.openAssets.find((asset) => asset.isTileMap && asset.fileName === file);
    if (open) {
      return open;
    }
    if (!File.exists(file)) {
      throw new Error(`there is no file ${file}`);
    }
    const format = tiled.mapFormatForFile(file);
    if (!format) {
      throw new Error(`${file} is not a map`);
    }
    return format.read(file);
  }

  // Lists a map's objects under what a link may call them. Digits alone always mean an id.
  function targetsOf(map) {
    const targets = new Map();
    for (const object of objectsOf(map)) {
      targets.set(String(object.id), [object]);
      if (object.name && !/^\d+$/.test(object.name)) {
        targets.set(object.name, (targets.get(object.name) || []).concat(object));
      }
    }
    return targets;
  }

  function findTarget(targets, link) {
    const found = targets.get(link.target.replace(/^0+(?=\d+$)/, "")) || [];
    const name = FileInfo.fileName(link.file);
    if (found.length === 0) {
      throw new Error(`${name} has no object "${link.target}"`);
    }
    if (found.length > 1) {
      const ids = found.map((object) => object.id).join(", ");
      throw new Error(`${name} has several objects named "${link.target}", with the ids ${ids}`);
    }
    return found[0];
  }

  function show(map, object) {
    tiled.activeAsset = map;
    map.selectedLayers = [object.layer];
    map.selectedObjects = [object];
    const place = map.pixelToScreen(object.x, object.y);
    tiled.mapEditor.currentMapView.centerOn(place.x, place.y);
  }

  function activeMap() {
    const map = tiled.activeAsset;
    if (!map || !map.isTileMap) {
      throw new Error("Open a map first.");
    }
    if (!map.fileName) {
      throw new Error("Save this map first: a link names its file.");
    }
    return map;
  }

  function selectionOf(map, what) {
    if (map.selectedObjects.length === 0) {
      throw new Error(`Select ${what} first.`);
    }
    return map.selectedObjects;
  }

  function copy() {
    const map = activeMap();
    const targets = selectionOf(map, "the object that the link should lead to");
    copied = targets.map((object) => ({ file: map.fileName, id: object.id }));
    tiled.log(`Copied a link to ${targets.map(describe).join(", ")}.`);
  }

  function paste() {
    const map = activeMap();
    if (copied.length === 0) {
      throw new Error("Select the object that the link should lead to, and choose Copy Link first.");
    }
    const holders = selectionOf(map, "the object that should hold the link");
    const present = linksOf(holders[0], map).find((link) => !link.property.includes("."));
    const suggested = present ? present.property : lastProperty;
    const property = tiled.prompt("Paste the link into this property:", suggested, TITLE).trim();
    if (!property) {
      return;
    }
    lastProperty = property;
    const folder = FileInfo.path(map.fileName);
    // Within one map, Tiled's own kind of reference is drawn as an arrow and survives renaming.
    const value =
      copied.length === 1 && copied[0].file === map.fileName
        ? tiled.objectRef(copied[0].id)
        : copied.map((to) => `${FileInfo.relativePath(folder, to.file)}#${to.id}`).join("\n");
    map.macro("Paste Link", () => holders.forEach((holder) => holder.setProperty(property, value)));
  }

  function follow() {
    const map = activeMap();
    const holder = selectionOf(map, "an object that has a link")[0];
    const links = linksOf(holder, map);
    if (links.length === 0) {
      throw new Error(`There is no link in ${describe(holder)}.`);
    }
    const list = links.map((link, i) => `${i + 1}. ${link.property}: ${link.text}`).join("\n");
    const link = links[links.length === 1 ? 0 : tiled.prompt(`Follow which link?\n${list}`, "1", TITLE) - 1];
    if (!link) {
      return;
    }
    try {
      findTarget(targetsOf(readMap(link.file)), link);
    } catch (error) {
      throw new Error(brokenLink(describe(holder), link, error));
    }
    const other = tiled.open(link.file);
    show(other, findTarget(targetsOf(other), link));
  }

  function brokenLink(holder, link, error) {
    return `${link.property} of ${holder} leads to ${link.text}, but ${error.message}. Paste the link again.`;
  }

  // Adds each broken link to the Issues view, and returns how many there are.
  function reportBrokenLinks(map) {
    const file = map.fileName;
    const targetsByFile = new Map();
    let broken = 0;
    for (const holder of [map].concat(objectsOf(map))) {
      const id = holder.isTileMap ? "" : String(holder.id);
      for (const link of linksOf(holder, map)) {
        try {
          if (!targetsByFile.has(link.file)) {
            targetsByFile.set(link.file, targetsOf(readMap(link.file)));
          }
          findTarget(targetsByFile.get(link.file), link);
        } catch (error) {
          broken++;
          const message = brokenLink(id ? describe(holder) : "the map", link, error);
          tiled.error(`${FileInfo.fileName(file)}: ${message}`, () => showHolder(file, id));
        }
      }
    }
    return broken;
  }

  // The map may have been closed or edited since the issue was listed.
  function showHolder(file, id) {
    const map = tiled.open(file);
    const found = map && targetsOf(map).get(id);
    if (found) {
      show(map, found[0]);
    }
  }

  function check() {
    const map = activeMap();
    const broken = reportBrokenLinks(map);
    const count = broken === 1 ? "1 broken link" : `${broken || "no"} broken links`;
    const where = broken ? " See View > Views and Toolbars > Issues." : "";
    tiled.alert(`This map has ${count}.${where}`, TITLE);
  }

  function menuItem(id, text, shortcut, run) {
    const action = tiled.registerAction(id, () => {
      try {
        run();
      } catch (error) {
        tiled.alert(error.message, TITLE);
      }
    });
    action.text = text;
    action.shortcut = shortcut;
    return { action: id };
  }

  const items = [
    { separator: true },
    menuItem("SceneLinkCopy", "Copy Link", "Alt+Shift+C", copy),
    menuItem("SceneLinkPaste", "Paste Link...", "Alt+Shift+V", paste),
    menuItem("SceneLinkFollow", "Follow Link", "Alt+Shift+F", follow),
  ];
  tiled.extendMenu("Map", items.concat(menuItem("SceneLinkCheck", "Check Links", "Alt+Shift+K", check)));
  tiled.extendMenu("MapView.Objects", items);
  tiled.assetSaved.connect((asset) => asset.isTileMap && reportBrokenLinks(asset));
})();
