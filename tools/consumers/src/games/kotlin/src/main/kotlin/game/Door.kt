package game

import dev.scenelink.annotations.SceneComponent

@SceneComponent("door")
class Door(var width: Int = 1) {
    enum class State { SHUT, AJAR }

    data class Spot(val x: Int = 0, val y: Int = 0)

    var state = State.SHUT
    var isLocked = false
    var spot = Spot()
    internal var code: Long? = null
    lateinit var label: String
    val hinge = Hinge()
    val keys = mutableListOf<String>()
}
