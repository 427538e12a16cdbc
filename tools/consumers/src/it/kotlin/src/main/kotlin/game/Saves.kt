package game

import com.badlogic.gdx.utils.Json
import com.esotericsoftware.kryo.io.Input
import com.esotericsoftware.kryo.io.Output
import com.fasterxml.jackson.annotation.JsonProperty
import com.fasterxml.jackson.annotation.JsonView
import com.fasterxml.jackson.databind.ObjectMapper
import com.fasterxml.jackson.databind.PropertyNamingStrategies
import com.fasterxml.jackson.module.kotlin.jacksonObjectMapper
import dev.scenelink.annotations.CrossSceneReference
import dev.scenelink.runtime.CrossSceneReferenceManager
import dev.scenelink.saves.gdx.LinkJson
import dev.scenelink.saves.jackson.LinkModule
import dev.scenelink.saves.kryo.LinkKryo

class Gate {
    var secret = "treasure"
}

/** Each kind of Kotlin property that can be a link. */
abstract class Traveller {
    abstract fun leadTo(gate: Gate)

    abstract fun leadsTo(): Gate?
}

class Plain : Traveller() {
    @CrossSceneReference var frontDoor: Gate? = null

    override fun leadTo(gate: Gate) { frontDoor = gate }

    override fun leadsTo() = frontDoor
}

class Internal : Traveller() {
    @CrossSceneReference internal var frontDoor: Gate? = null

    override fun leadTo(gate: Gate) { frontDoor = gate }

    override fun leadsTo() = frontDoor
}

class Annotated : Traveller() {
    @CrossSceneReference @JsonView(Gate::class) internal var frontDoor: Gate? = null

    override fun leadTo(gate: Gate) { frontDoor = gate }

    override fun leadsTo() = frontDoor
}

data class Defaulted(
    var name: String = "",
    @CrossSceneReference internal var frontDoor: Gate? = null,
) : Traveller() {
    override fun leadTo(gate: Gate) { frontDoor = gate }

    override fun leadsTo() = frontDoor
}

/** These two have no constructor without parameters, so only Jackson's Kotlin module makes them. */
class Constructed(val name: String, @CrossSceneReference var route: List<Gate?>) : Traveller() {
    override fun leadTo(gate: Gate) { route = mutableListOf(null, gate) }

    override fun leadsTo() = route[1]
}

class Renamed(@JsonProperty("way") @CrossSceneReference var route: Array<Gate?>) : Traveller() {
    override fun leadTo(gate: Gate) { route = arrayOf(null, gate) }

    override fun leadsTo() = route[1]
}

private class Format(val write: (Traveller) -> ByteArray, val read: (ByteArray, Class<out Traveller>) -> Traveller)

private fun jackson(mapper: ObjectMapper, links: CrossSceneReferenceManager): Format {
    mapper.registerModule(LinkModule(links, "player"))
    return Format({ mapper.writeValueAsBytes(it) }, { save, type -> mapper.readValue(save, type) })
}

private fun kryo(links: CrossSceneReferenceManager): Format {
    val kryo = LinkKryo(links, "player").apply { isRegistrationRequired = false }
    return Format(
        { Output(64, -1).apply { kryo.writeObject(this, it) }.toBytes() },
        { save, type -> kryo.readObject(Input(save), type) },
    )
}

private fun json(links: CrossSceneReferenceManager): Format {
    val json: Json = LinkJson(links, "player")
    return Format({ json.toJson(it).toByteArray() }, { save, type -> json.fromJson(type, String(save)) })
}

private fun comesBack(traveller: Traveller, format: (CrossSceneReferenceManager) -> Format) {
    val first = CrossSceneReferenceManager()
    traveller.leadTo(first.plainScene("crypt").add(Gate(), "gate"))
    val save = format(first).write(traveller)
    val text = "${traveller.javaClass.name}: ${String(save, Charsets.ISO_8859_1)}"
    // A module's name, which ends the accessors of an internal property, differs between builds.
    check("treasur" !in text && "Door$" !in text && "door$" !in text) { text }

    val next = CrossSceneReferenceManager()
    val loaded = format(next).read(save, traveller.javaClass)
    check(next.plainScene("crypt").add(Gate(), "gate") === loaded.leadsTo()) { text }
}

fun saveGames() {
    fun simple() = listOf(Plain(), Internal(), Annotated(), Defaulted())
    fun all() = simple() + Constructed("Ada", listOf()) + Renamed(arrayOf())

    all().forEach { comesBack(it) { links -> jackson(jacksonObjectMapper(), links) } }
    all().forEach {
        comesBack(it) { links ->
            jackson(jacksonObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE), links)
        }
    }
    simple().forEach { comesBack(it) { links -> jackson(ObjectMapper(), links) } }
    simple().forEach { comesBack(it, ::kryo) }
    simple().forEach { comesBack(it, ::json) }
}
