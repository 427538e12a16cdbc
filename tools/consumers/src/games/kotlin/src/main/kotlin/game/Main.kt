package game

import dev.scenelink.runtime.CrossSceneReferenceLocator
import dev.scenelink.runtime.CrossSceneReferenceManager
import dev.scenelink.runtime.CrossSceneReferenceResolver
import dev.scenelink.runtime.LinkId
import dev.scenelink.runtime.generated.Catalog
import dev.scenelink.runtime.generated.LinkEntry
import dev.scenelink.runtime.generated.LinkField
import dev.scenelink.scenes.Scenes
import java.nio.file.Files
import java.nio.file.Path
import java.util.ServiceLoader

private val HUB = Path.of("saved/hub.scene")
private val DUNGEON = Path.of("saved/dungeon.scene")

/** Makes the scenes if there are none. Then it loads them, saves them again and lists its links. */
fun main() {
    val scenes = Scenes()
    if (!Files.exists(HUB)) {
        make(scenes)
    }
    play(scenes)
    linkAnObject()
    for (entry in ServiceLoader.load(LinkEntry::class.java)) {
        entry.describe(Printer)
    }
}

private fun make(scenes: Scenes) {
    val hub = scenes.create("hub", HUB)
    val dungeon = scenes.create("dungeon", DUNGEON)
    val door = dungeon.spawn("Door").add(Door(3))
    door.state = Door.State.AJAR
    door.isLocked = true
    door.spot = Door.Spot(4, 5)
    door.code = 6
    door.label = "North"
    door.hinge.angle = 30f
    door.keys += "brass"
    val lever = hub.spawn("Lever").add(Lever(door))
    lever.door = door
    lever.doors = mutableListOf(null, door)
    lever.gate = door
    lever.secret = door
    lever.hatch = door
    lever.isAt = door
    lever.inherited = door
    hub.spawn("Handle").add(Lever.Handle()).door = door
    hub.spawn("Camera").add(Camera()).subject = door
    scenes.save(hub, dungeon)
    scenes.unload(hub)
    scenes.unload(dungeon)
}

private fun play(scenes: Scenes) {
    val hub = scenes.load(HUB)
    val lever = hub.get("Lever").get(Lever::class.java)
    check(!lever.hasGate)
    val dungeon = scenes.load(DUNGEON)
    val door = dungeon.get("Door").get(Door::class.java)
    val held = with(lever) { listOf(given, this.door, doors[1], gate, secret, hatch, inherited) } +
        hub.get("Handle").get(Lever.Handle::class.java).door +
        hub.get("Camera").get(Camera::class.java).subject
    check(lever.isAt === door)
    println("${held.count { it === door }} links")
    with(door) { println("$label: $width $state $isLocked $spot $code ${hinge.angle} $keys") }
    scenes.save(hub, dungeon)
    scenes.unload(dungeon)
    check(!lever.hasGate && lever.secret == null)
}

private fun linkAnObject() {
    val door = Door()
    val id = LinkId.random()
    val links = CrossSceneReferenceManager()
    links.register(CrossSceneReferenceResolver("quests").apply { add(Quests, "goal", "keep", id) })
    links.register(CrossSceneReferenceLocator("keep").apply { add(id, door) })
    check(Quests.goal === door)
}

private object Printer : Catalog {
    override fun holder(type: Class<*>, name: String, classHash: Int, vararg fields: LinkField) {
        fields.forEach { println("Link ${type.simpleName}.${it.name()}") }
    }
}
