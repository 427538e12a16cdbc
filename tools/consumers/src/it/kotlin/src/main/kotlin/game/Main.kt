@file:JvmName("Main")

package game

import dev.scenelink.annotations.CrossSceneReference
import dev.scenelink.consumers.Expect
import dev.scenelink.runtime.CrossSceneReferenceManager

open class Door

class Lever {
    @CrossSceneReference var door: Door? = null
    @CrossSceneReference @JvmField var trapdoor: Door? = null
    @CrossSceneReference var doors: List<Door?> = mutableListOf()
    @CrossSceneReference var entity: Int = -1
}

fun main() {
    val links = CrossSceneReferenceManager()
    val lever = Lever()
    Expect.link(links, lever, "door", Door()) { lever.door }
    Expect.link(links, lever, "trapdoor", Door()) { lever.trapdoor }
    Expect.link(links, lever, "doors[0]", Door()) { lever.doors[0] }
    saveGames()
}
