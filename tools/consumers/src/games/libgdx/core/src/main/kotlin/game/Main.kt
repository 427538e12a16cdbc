package game

import com.badlogic.gdx.Gdx
import com.badlogic.gdx.backends.headless.HeadlessFiles
import com.badlogic.gdx.physics.box2d.Box2D
import com.badlogic.gdx.physics.box2d.World
import com.badlogic.gdx.utils.GdxNativesLoader
import dev.scenelink.runtime.CrossSceneReferenceManager
import game.fleks.playWithFleks
import game.ktx.playWithKtx
import kotlin.math.roundToInt

fun <T> expect(actual: T, wanted: T) = check(actual == wanted) { "Expected $wanted, but got $actual" }

fun story(what: String, steps: () -> Unit) {
    val links = CrossSceneReferenceManager.getInstance()
    links.setProblemHandler { error(it) }
    steps()
    links.reset()
    println("Passed: $what")
}

/** The height in pixels at which something that falls at this pixel first hits a fixture. */
private fun World.topAt(x: Int): Int {
    var top = -1f
    rayCast({ _, point, _, fraction -> fraction.also { top = point.y * 16 } }, x / 16f, 9f, x / 16f, -1f)
    return top.roundToInt()
}

private fun playWithBox2d() {
    story("Box2D: each shape is where it was drawn") {
        val physics = Physics("castle.world")
        physics.levels.load("hall")
        val tops = listOf(50, 80, 144, 200, 208, 256, 296).map(physics.box2d::topAt)
        expect(tops, listOf(16, 64, 48, 56, 48, 48, 128))
    }
    story("Box2D: a crate stays where it fell, and no body outlives its level") {
        val physics = Physics("castle.world")
        val hall = physics.levels.load("hall")
        expect(physics.box2d.topAt(24), 128)
        repeat(200) { physics.step(hall) }
        val crate = CrossSceneReferenceManager.getInstance().addressOf(hall.all(Solid::class.java).single { it.moves })
        physics.levels.unload(hall)
        expect(CrossSceneReferenceManager.getInstance().visit(crate, Solid::class.java) { expect(it.body, null) }, true)
        expect(physics.box2d.bodyCount, 0)
        physics.levels.load("hall")
        expect(physics.box2d.topAt(24), 32)
    }
    story("Box2D: an IntGrid's cells are solid until their level unloads") {
        val physics = Physics("cave.ldtk")
        physics.addWalls(physics.levels.load("Cave"))
        expect(listOf(8, 40, 56).map(physics.box2d::topAt), listOf(16, -1, 32))
        physics.levels.close()
        expect(physics.box2d.bodyCount, 0)
    }
}

fun main() {
    Gdx.files = HeadlessFiles()
    GdxNativesLoader.load()
    Box2D.init()
    playWithBox2d()
    playWithKtx()
    playWithFleks()
}
