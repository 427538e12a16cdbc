package game.fleks

import com.github.quillraven.fleks.Entity
import game.expect
import game.story

private fun Game.names() = with(world) { asEntityBag().map { it[Name].text }.sorted().joinToString(" ") }

private fun Game.entity(name: String): Entity = world.family { all(Name) }.first { with(world) { it[Name].text == name } }

private fun Game.monster(name: String) = with(world) { entity(name)[Monster] }

private fun Game.inASystem(action: () -> Unit) {
    world.system<Rules>().action = action
    world.update(1f)
}

private fun Game.travel(vararg along: Any) {
    levels.travel(levels.loaded().single().all(Portal::class.java).single().exit, *along)
}

private fun inTheHall(what: String, steps: Game.() -> Unit) = story("Fleks: $what") {
    Game().apply {
        levels.load("hall")
        world.update(1f)
        expect(names(), "Bat Dog Lever Portal Rat")
        steps()
    }
}

fun playWithFleks() {
    inTheHall("unloading removes entities and kills none") {
        inASystem { travel() }
        expect(names(), "Gate Portal")
        inASystem { travel() }
        expect(names(), "Bat Dog Lever Portal Rat")
    }
    inTheHall("a death lasts, whoever deals it") {
        world -= entity("Rat")
        inASystem { world -= entity("Bat") }
        inASystem { levels.destroy(monster("Dog")) }
        expect(names(), "Lever Portal")
        expect(levels.load("hall").all(Monster::class.java).size, 0)
        inASystem { travel() }
        inASystem { travel() }
        expect(names(), "Lever Portal")
    }
    inTheHall("a death lasts though its level unloads in the same iteration") {
        inASystem {
            world -= entity("Rat")
            world -= entity("Dog")
            travel(monster("Dog"))
        }
        expect(names(), "Gate Portal")
        inASystem { travel() }
        expect(names(), "Bat Lever Portal")
    }
    inTheHall("a visit makes no entity, and its changes last") {
        val door = levels.load("hall").all(Lever::class.java).single().door
        inASystem { expect(door.visit { it.open = true }, true) }
        expect(names(), "Bat Dog Lever Portal Rat")
        inASystem { travel() }
        expect(with(world) { entity("Gate")[Door].open }, true)
        inASystem { travel() }
        inASystem { levels.load("hall").all(Lever::class.java).single().door.visit(levels::destroy) }
        inASystem { travel() }
        expect(names(), "Portal")
    }
    inTheHall("a companion keeps its entity, and dies where it has gone") {
        val dog = entity("Dog")
        inASystem { travel(monster("Dog")) }
        expect(names(), "Dog Gate Portal")
        expect(entity("Dog"), dog)
        inASystem { world -= dog }
        inASystem { travel() }
        expect(names(), "Bat Lever Portal Rat")
        inASystem { travel() }
        expect(names(), "Gate Portal")
    }
    inTheHall("a disabled object has no entity until it is enabled") {
        val rat = monster("Rat")
        inASystem { levels.setEnabled(rat, false) }
        expect(names(), "Bat Dog Lever Portal")
        inASystem { levels.setEnabled(rat, true) }
        expect(names(), "Bat Dog Lever Portal Rat")
    }
    inTheHall("a save has the dead, and disposing of the world kills nobody") {
        world -= entity("Rat")
        world.system<LevelSystem>().onTick()
        world.dispose()
        val progress = links.saveProgress()
        links.reset()
        Game().apply {
            links.loadProgress(progress)
            levels.load("hall")
            world.update(1f)
            expect(names(), "Bat Dog Lever Portal")
        }
    }
    inTheHall("a reload or a reset swaps the entities") {
        inASystem { world -= entity("Rat") }
        inASystem { levels.reload(levels.load("hall")) }
        expect(names(), "Bat Dog Lever Portal")
        inASystem { levels.reset("hall") }
        expect(names(), "Bat Dog Lever Portal Rat")
    }
}
