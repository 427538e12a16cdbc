package game.ktx

import com.badlogic.ashley.core.Component
import com.badlogic.ashley.core.PooledEngine
import com.badlogic.gdx.Gdx
import com.badlogic.gdx.math.Rectangle
import com.badlogic.gdx.math.Vector2
import com.badlogic.gdx.physics.box2d.Body
import com.badlogic.gdx.utils.Pool
import dev.scenelink.annotations.CrossSceneReference
import dev.scenelink.annotations.Saved
import dev.scenelink.ashley.AshleyLevels
import dev.scenelink.ashley.SceneLinkSystem
import dev.scenelink.gdx.GdxLevelFiles
import dev.scenelink.gdx.LevelUnits
import dev.scenelink.levels.LevelProject
import dev.scenelink.runtime.Link
import game.expect
import game.story
import ktx.ashley.entity
import ktx.ashley.with
import ktx.box2d.body
import ktx.box2d.box
import ktx.box2d.createWorld

class Gate : Component, Pool.Poolable {
    @Saved var open = false
    val place = Rectangle()
    var body: Body? = null

    override fun reset() {
        open = false
        body = null
    }
}

class Handle : Component {
    @CrossSceneReference var door = Link<Gate>()
}

fun playWithKtx() = story("KTX: a door that a visit has opened gets a body that blocks nothing") {
    val engine = PooledEngine()
    val box2d = createWorld()
    val units = LevelUnits(1 / 16f)
    val project = LevelProject.open(GdxLevelFiles(Gdx.files::internal), "castle.world")

    val levels = AshleyLevels.of(SceneLinkSystem().also(engine::addSystem), project)
    levels.spawn("Door") { engine.entity { with<Gate> { place.set(units.bounds(it)) } } }
    levels.onSpawn { gate ->
        if (gate is Gate) gate.body = box2d.body {
            gate.place.getCenter(position)
            box(gate.place.width, gate.place.height) { isSensor = gate.open }
        }
    }
    levels.onDespawn { if (it is Gate) it.body?.let(box2d::destroyBody) }

    levels.spawn("Lever") { engine.entity { with<Handle>() } }

    val handle = levels.load("hall").all(Handle::class.java).single()
    expect(handle.door.visit { it.open = true }, true)
    expect(box2d.bodyCount to engine.entities.size(), 0 to 1)
    val body = checkNotNull(levels.travel(handle.door).body)
    expect(body.position, Vector2(10.5f, 2f))
    expect(body.fixtureList.single().isSensor, true)
    engine.removeEntity(engine.entities.single())
    expect(box2d.bodyCount, 0)
    levels.close()
    expect(levels.load("crypt").all(Gate::class.java).size, 0)
}
