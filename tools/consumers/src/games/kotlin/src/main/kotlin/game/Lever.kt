package game

import dev.scenelink.annotations.CrossSceneReference
import dev.scenelink.annotations.SceneComponent

@SceneComponent("lever")
class Lever(@CrossSceneReference var given: Door? = null) : Switch() {
    @CrossSceneReference var door: Door? = null
    @CrossSceneReference var doors: List<Door?> = mutableListOf()
    @CrossSceneReference lateinit var gate: Door
    @CrossSceneReference internal var secret: Door? = null
    @CrossSceneReference @JvmField var hatch: Door? = null
    @CrossSceneReference var isAt: Door? = null

    val hasGate get() = ::gate.isInitialized

    @SceneComponent("handle")
    class Handle {
        @CrossSceneReference var door: Door? = null
    }
}

object Quests {
    @CrossSceneReference var goal: Door? = null
}
