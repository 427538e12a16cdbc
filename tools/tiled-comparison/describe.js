// Run by Tiled: writes what it makes of each map into MAP.facts, as lines of a key, a tab and a value.
// MAP.resolved is Tiled's export with all that is inherited filled in. With the argument "draw", each object is also drawn alone.
const SHAPES = ["RECTANGLE", "POLYGON", "POLYLINE", "ELLIPSE", "TEXT", "POINT"];
const draws = tiled.scriptArguments.includes("draw");

function readJson(path) {
  const file = new TextFile(path);
  const json = JSON.parse(file.readAll());
  file.close();
  return json;
}

// When it resolves a map or a layer, Tiled 1.11.0 keeps the class's properties and drops its own.
function restoreOwnProperties(resolved, plain) {
  resolved.properties = (resolved.properties || []).concat(plain.properties || []);
  (resolved.layers || []).forEach((layer, i) => restoreOwnProperties(layer, plain.layers[i]));
}

function describe(path) {
  const map = tiled.mapFormatForFile(path).read(path);
  const resolved = readJson(`${path}.resolved`);
  tiled.mapFormat("json").write(map, `${path}.plain`);
  restoreOwnProperties(resolved, readJson(`${path}.plain`));
  const out = new TextFile(`${path}.facts`, TextFile.WriteOnly);
  const say = (key, value) => out.writeLine(`${key}\t${String(value).replace(/\r/g, "\\r").replace(/\n/g, "\\n")}`);
  const objects = [];
  const layers = [];

  function sayValue(key, value) {
    if (typeof value === "object") {
      Object.keys(value).forEach((member) => sayValue(`${key}.${member}`, value[member]));
    } else {
      say(key, value);
    }
  }

  function sayProperties(key, exported) {
    (exported.properties || []).forEach((property) => sayValue(`${key} has ${property.name}`, property.value));
  }

  function sayObject(object, exported, offset) {
    const key = `object ${objects.push(object)}`;
    const drawnAt = map.pixelToScreen(object.x, object.y);
    const place = map.screenToPixel(drawnAt.x + offset.x, drawnAt.y + offset.y);
    say(`${key} type`, (exported.type || exported.class || "").trim());
    say(`${key} layer`, object.layer.name);
    say(`${key} x`, place.x);
    say(`${key} y`, place.y);
    ["name", "width", "height", "rotation", "visible"].forEach((name) => say(`${key} ${name}`, object[name]));
    say(`${key} shape`, object.tile ? "TILE" : SHAPES[object.shape]);
    say(`${key} text`, object.text);
    object.polygon.forEach((corner, i) => sayValue(`${key} corner ${i}`, { x: corner.x, y: corner.y }));
    if (object.tile) {
      say(`${key} tile`, [object.tile.tileset.name, object.tile.id, object.tileFlippedHorizontally, object.tileFlippedVertically]);
      const region = object.tile.imageRect;
      say(`${key} region`, [region.x, region.y, region.width, region.height]);
    }
    sayProperties(key, exported);
  }

  function sayLayers(parent, exported, above) {
    parent.layers.forEach((layer, i) => {
      const key = `layer ${layers.push(layer)}`;
      const own = {
        x: above.x + layer.offset.x,
        y: above.y + layer.offset.y,
        visible: above.visible && layer.visible,
        opacity: above.opacity * layer.opacity,
      };
      say(`${key} name`, layer.name);
      say(`${key} type`, layer.className);
      say(`${key} visible`, own.visible);
      say(`${key} opacity`, own.opacity);
      sayProperties(key, exported.layers[i]);
      if (layer.isObjectLayer) {
        layer.objects.forEach((object, j) => sayObject(object, exported.layers[i].objects[j], own));
      } else if (layer.isGroupLayer) {
        sayLayers(layer, exported.layers[i], own);
      }
    });
  }

  say("map type", map.className);
  sayProperties("map", resolved);
  sayLayers(map, resolved, { x: 0, y: 0, visible: true, opacity: 1 });
  if (draws) {
    layers.forEach((layer) => (layer.visible = !layer.isTileLayer));
    objects.forEach((object) => Object.assign(object, { visible: false, rotation: 0 }));
    objects.forEach((object, i) => {
      object.visible = true;
      map.toImage().save(`${path}.${i + 1}.png`);
      object.visible = false;
    });
  }
  // Offsets and image layers would widen the picture.
  layers.forEach((layer) => Object.assign(layer, { offset: Qt.point(0, 0), visible: false }));
  layers.filter((layer) => layer.isImageLayer).forEach((layer) => (layer.parentLayer || map).removeLayer(layer));
  const picture = map.toImage();
  say("map width", picture.width);
  say("map height", picture.height);
  out.commit();
}

for (const path of tiled.scriptArguments.filter((argument) => argument !== "draw")) {
  try {
    describe(path);
  } catch (error) {
    tiled.warn(`${path}: ${error}`);
  }
}
