"""Exports scenes that use Blender's ways of placing objects, and writes what Blender shows.

Each is exported without the add-on, and again after taking it up and renaming every object.
Beside each file goes a table, which Judge.java compares with what SceneLink reads. Its rows are:

    object  NAME  PLACE           An object that Blender shows
    named   TEXT  PLACE           What FILE#TEXT means
    link    PLACE  PLACE          A lever, and the door in the same instance
    bounds  PLACE  PLACE          Two corners of the box around the meshes
"""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import bpy
from mathutils import Vector

sys.path.insert(0, str(Path(__file__).parent))
from drawing import OUTPUT, add, export, instance, new_file, turn_add_on, wedge


def room(file: str, name: str = "Room") -> Any:
    collection = bpy.data.collections.new(name)
    frame = add("Frame", (3, 0, 0), wedge("Door"), into=collection)
    frame.rotation_euler = (0, 0, 0.5)
    add("Door", (0, 1, 0.5), wedge("Lever"), frame, collection)
    add("Lever", (-2, 0, 1), into=collection)["door"] = f"{file}#Door"
    return collection


def parents(file: str) -> None:
    table = add("Tisch Ü", (100, 40, 0), wedge("Table"))
    table.rotation_euler = (0.3, 0, 1.1)
    table.scale = (2, 2, 2)
    tray = add("Tray", (1, 0, 1), parent=table)
    tray.delta_location = (0, 0.5, 0)
    add("Door", (0, 2, 0), wedge("Door"), tray).scale = (-1, 1, 3)
    lever = add("Lever", (95, 45, 1), parent=tray)
    bpy.context.view_layer.update()
    lever.matrix_parent_inverse = tray.matrix_world.inverted()
    lever["door"] = f"{file}#Door"
    add("Lamp", (90, 40, 5), bpy.data.lights.new("Lamp", "POINT"), table)
    add("Camera", (0, 0, 50), bpy.data.cameras.new("Camera"))


def instances(file: str) -> None:
    collection = room(file)
    collection.instance_offset = (1, 1, 0)
    instance("North", (0, 20, 0), collection, add("Floor", (0, 0, 4)))
    instance("South", (0, -20, 0), collection).rotation_euler = (0, 0, 3)
    instance("South.001", (30, -20, 0), collection).scale = (2, 2, 2)


def one_instance(file: str) -> None:
    instance("North", (0, 20, 0), room(file))


def instances_beside_the_original(file: str) -> None:
    collection = room(file)
    bpy.context.scene.collection.children.link(collection)
    instance("North", (0, 20, 0), collection)


def nested_instances(file: str) -> None:
    collection = room(file)
    wing = bpy.data.collections.new("Wing")
    instance("North", (0, 20, 0), collection, into=wing)
    instance("South", (0, -20, 0), collection, into=wing)
    instance("East", (50, 0, 0), wing)
    instance("West", (-50, 0, 0), wing).rotation_euler = (0, 0, 1)


def linked_instances(file: str) -> None:
    library = str(OUTPUT / "library.blend")
    bpy.data.libraries.write(library, {room(file)})
    new_file()
    with bpy.data.libraries.load(library, link=True) as (_, wanted):
        wanted.collections = ["Room"]
    instance("North", (0, 20, 0), wanted.collections[0])
    instance("South", (0, -20, 0), wanted.collections[0])


def rig(name: str, x: float, bones: list[str]) -> Any:
    armature = add(name, (x, 5, 0), bpy.data.armatures.new(name))
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    above = None
    for height, bone_name in enumerate(bones):
        bone = armature.data.edit_bones.new(bone_name)
        bone.head, bone.tail, bone.parent = (0, 0, height), (0, 0.5, height + 1), above
        above = bone
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def armatures(file: str) -> None:
    guard = rig("Guard", 10, ["Door", "Hand"])
    body = add("Body", (0, 0, 0), wedge("Body"), guard)
    body.vertex_groups.new(name="Door").add(range(8), 1, "REPLACE")
    body.modifiers.new("Armature", "ARMATURE").object = guard
    bare = rig("Puppet", -10, ["Lever", "Hand"])
    for name, x, armature in (("Door", 1, guard), ("Door.001", 2, guard), ("Key", 1, bare)):
        held = add(name, (x, 0, 0), parent=armature)
        held.parent_type, held.parent_bone = "BONE", "Hand"
    add("Lever", (0, 0, 0))["door"] = f"{file}#Door"


def several_scenes(file: str) -> None:
    door = add("Door", (1, 2, 3), wedge("Door"))
    add("Sketch", (500, 0, 0), wedge("Sketch"))
    bpy.data.scenes.new("An empty one")
    hall = bpy.data.scenes.new("The hall")
    hall.collection.objects.link(door)
    add("Lever", (4, 0, 0), into=hall.collection)["door"] = f"{file}#Door"
    hall.view_layers[0].update()  # A window does this, and the exporter relies on it.
    bpy.context.window.scene = hall


class Shown(NamedTuple):
    name: str
    place: str
    instancer: str
    # Which instances of that instancer's collection it is in.
    nesting: tuple[int, ...]


def text_of(point: Any) -> str:
    """In glTF's axes."""
    return f"{point[0]:.4f} {point[2]:.4f} {-point[1]:.4f}"


def rows() -> Iterator[tuple[str, str, str]]:
    shown = []
    corners = []
    for it in bpy.context.evaluated_depsgraph_get().object_instances:
        steps = [step for step in it.persistent_id[1:] if it.is_instance and step != 2**31 - 1]
        # The exporter moves an instance by its collection's offset, in place of what is in it.
        collection = it.object.instance_collection
        place = text_of(it.matrix_world @ (-collection.instance_offset if collection else Vector()))
        shown.append(
            Shown(it.object.name, place, it.parent.name if it.is_instance else "", tuple(steps))
        )
        if it.object.type == "MESH":
            corners += [it.matrix_world @ Vector(corner) for corner in it.object.bound_box]
    doors = {it[2:]: it.place for it in shown if it.name.removeprefix("New ") == "Door"}
    for it in shown:
        yield "object", it.name, it.place
        if not it.nesting:
            yield "named", f"{it.instancer}/{it.name}" if it.instancer else it.name, it.place
        if it.name.removeprefix("New ") == "Lever":
            yield "link", it.place, doors[it[2:]]
    xs, ys, zs = zip(*corners, strict=True)
    yield "bounds", text_of((min(xs), max(ys), min(zs))), text_of((max(xs), min(ys), max(zs)))


def write(file: Path) -> None:
    table = "".join("\t".join(row) + "\n" for row in rows())
    export(file, export_lights=True, export_cameras=True)
    file.with_name(file.name + ".tsv").write_text(table, encoding="utf-8")


SCENES: list[Callable[[str], None]] = [
    parents,
    instances,
    one_instance,
    instances_beside_the_original,
    nested_instances,
    linked_instances,
    armatures,
    several_scenes,
]

OUTPUT.mkdir(parents=True, exist_ok=True)
for number, draw in enumerate(SCENES):
    file_name = draw.__name__ + (".glb", ".gltf")[number % 2]
    new_file()
    draw(file_name)
    write(OUTPUT / "plain" / file_name)

    blend = str(OUTPUT / f"{draw.__name__}.blend")
    bpy.ops.wm.save_as_mainfile(filepath=blend)
    turn_add_on(on=True)
    bpy.ops.wm.open_mainfile(filepath=blend)
    for renamed in [obj for obj in bpy.data.objects if not obj.library]:
        renamed.name = f"New {renamed.name}"
    write(OUTPUT / "renamed" / file_name)
    turn_add_on(on=False)
