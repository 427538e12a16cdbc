package game

import dev.scenelink.annotations.CrossSceneReference

class Plate {
    @CrossSceneReference var door: Any = Any()
    @CrossSceneReference lateinit var trapdoor: Any
    @CrossSceneReference val hatch: Any? = null
}
