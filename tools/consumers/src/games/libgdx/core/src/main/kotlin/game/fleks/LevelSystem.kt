package game.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.World
import dev.scenelink.levels.Levels
import dev.scenelink.runtime.CrossSceneReferenceManager
import dev.scenelink.runtime.LinkAddress

fun entityOf(vararg components: Component<*>) = components.toList().let { it + Drawn(it) }

class Drawn(val components: List<Component<*>>) : Component<Drawn> {
    val first = components.first()
    var entity: Entity? = null
    var onDeath: (() -> Unit)? = null
    override fun type() = Drawn
    override fun World.onRemove(entity: Entity) { onDeath?.invoke() }
    companion object : ComponentType<Drawn>()
}

class LevelSystem(val levels: Levels, val links: CrossSceneReferenceManager) : IntervalSystem() {
    private val jobs = ArrayDeque<() -> Unit>()
    private val inPlay = HashSet<Drawn>()
    init {
        levels.onSpawn { if (it is Drawn && inPlay.add(it)) enter(it, links.addressOf(it.first)) }
        levels.onDespawn { if (it is Drawn && inPlay.remove(it)) leave(it) }
    }
    private fun enter(drawn: Drawn, address: LinkAddress) = jobs.add {
        drawn.entity = drawn.entity ?: world.entity { it += drawn.components + drawn }
        drawn.onDeath = { jobs.add { links.visit(address, Any::class.java, levels::destroy) } }
    }
    private fun leave(drawn: Drawn) = jobs.add {
        if (drawn !in inPlay) {
            drawn.onDeath = null
            drawn.entity?.let { if (it in world) world -= it }
            drawn.entity = null
        }
    }
    override fun onTick() { while (jobs.isNotEmpty()) jobs.removeFirst()() }
}
