package game

import dev.scenelink.annotations.CrossSceneReference
import dev.scenelink.annotations.SceneComponent
import dev.scenelink.scenes.Scenes
import java.nio.file.Files
import java.nio.file.Path

@SceneComponent("door") class Door

@SceneComponent("lever")
class Lever {
    @CrossSceneReference var door: Door? = null
}

/** Makes two scenes in a folder, or loads them if they are there. */
fun main(args: Array<String>) {
    val folder = Files.createDirectories(Path.of(args[0]))
    val hubFile = folder.resolve("hub.scene")
    val dungeonFile = folder.resolve("dungeon.scene")
    val scenes = Scenes()
    if (Files.exists(hubFile)) {
        val lever = scenes.load(hubFile).get("Lever").get(Lever::class.java)
        val door = scenes.load(dungeonFile).get("Door").get(Door::class.java)
        println(tell(lever.door === door))
    } else {
        val hub = scenes.create("hub", hubFile)
        val dungeon = scenes.create("dungeon", dungeonFile)
        hub.spawn("Lever").add(Lever()).door = dungeon.spawn("Door").add(Door())
        scenes.save(hub, dungeon)
    }
}
