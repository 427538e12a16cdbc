// Run by Tiled: draws the tilesets' images, and writes features.tmx again in each orientation and format.
for (const [width, height] of [[54, 52], [20, 30]]) {
  const image = new Image(width, height, Image.Format_ARGB32);
  image.fill("#ff3060c0");
  image.save(`art/${width}x${height}.png`);
}

const kinds = {
  orthogonal: { orientation: TileMap.Orthogonal },
  isometric: { orientation: TileMap.Isometric, tileHeight: 24 },
  "isometric-odd": { orientation: TileMap.Isometric, tileWidth: 47, tileHeight: 25 },
  "staggered-x": { orientation: TileMap.Staggered, staggerAxis: TileMap.StaggerX },
  "staggered-y": { orientation: TileMap.Staggered, staggerAxis: TileMap.StaggerY },
  "hexagonal-x": { orientation: TileMap.Hexagonal, staggerAxis: TileMap.StaggerX },
  "hexagonal-y": { orientation: TileMap.Hexagonal, staggerAxis: TileMap.StaggerY, staggerIndex: TileMap.StaggerEven },
  infinite: { infinite: true },
};
for (const name of Object.keys(kinds)) {
  const map = Object.assign(tiled.mapFormat("tmx").read("maps/features.tmx"), kinds[name]);
  if (name === "isometric-odd") {
    // Unless tiles are twice as wide as high, Tiled 1.11 draws an ellipse partly outside its own frame.
    map.layerAt(2).objects[1].shape = MapObject.Rectangle;
  }
  if (map.infinite) {
    const ground = map.layerAt(0).edit();
    [[0, 0], [40, 17]].forEach(([x, y]) => ground.setTile(x, y, map.tilesets[0].tile(0)));
    ground.apply();
  }
  tiled.mapFormat("tmx").write(map, `maps/${name}.tmx`);
  tiled.mapFormat("json").write(map, `maps/${name}.tmj`);
}
