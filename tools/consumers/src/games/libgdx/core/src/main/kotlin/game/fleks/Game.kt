package game.fleks

import com.badlogic.gdx.Gdx
import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.IteratingSystem
import com.github.quillraven.fleks.World.Companion.family
import com.github.quillraven.fleks.configureWorld
import dev.scenelink.annotations.CrossSceneReference
import dev.scenelink.annotations.Saved
import dev.scenelink.gdx.GdxLevelFiles
import dev.scenelink.levels.Levels
import dev.scenelink.runtime.CrossSceneReferenceManager
import dev.scenelink.runtime.Link

class Name(val text: String) : Component<Name> {
    override fun type() = Name
    companion object : ComponentType<Name>()
}

class Monster : Component<Monster> {
    override fun type() = Monster
    companion object : ComponentType<Monster>()
}

class Door(@Saved var open: Boolean = false) : Component<Door> {
    override fun type() = Door
    companion object : ComponentType<Door>()
}

class Lever : Component<Lever> {
    @CrossSceneReference(optional = true) var door = Link<Door>()
    override fun type() = Lever
    companion object : ComponentType<Lever>()
}

class Portal : Component<Portal> {
    @CrossSceneReference var exit = Link<Portal>()
    override fun type() = Portal
    companion object : ComponentType<Portal>()
}

/** Runs an action once in the middle of an iteration, where Fleks puts off removals. */
class Rules : IteratingSystem(family { all(Name) }) {
    var action: (() -> Unit)? = null

    override fun onTickEntity(entity: Entity) {
        entity[Name] // No entity may lose its components while a system walks over it.
        action.also { action = null }?.invoke()
    }
}

class Game {
    val links: CrossSceneReferenceManager = CrossSceneReferenceManager.getInstance()
    val levels = Levels.open(GdxLevelFiles(Gdx.files::internal), "castle.world")
    val world = configureWorld {
        systems {
            add(Rules())
            add(LevelSystem(levels, links))
        }
    }

    init {
        levels.spawn("Door") { entityOf(Door(), Name(it.name())) }
        levels.spawn("Monster") { entityOf(Monster(), Name(it.name())) }
        levels.spawn("Lever") { entityOf(Lever(), Name("Lever")) }
        levels.spawn("Portal") { entityOf(Portal(), Name("Portal")) }
    }
}
