package game

import dev.scenelink.annotations.CrossSceneReference

class Plate {
    @CrossSceneReference var door: Any = Any()
    @get:CrossSceneReference lateinit var trapdoor: Any
    @CrossSceneReference val hatch: Any? = null
}
