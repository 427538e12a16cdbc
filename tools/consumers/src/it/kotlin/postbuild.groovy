def log = new File(basedir, 'build.log').text
assert log.contains('[SceneLinkNonNullLink] game.Plate.door ')
assert log.contains('[SceneLinkNonNullLink] game.Plate.trapdoor ')
assert log.contains('[SceneLinkFinalLink] game.Plate.hatch ')
