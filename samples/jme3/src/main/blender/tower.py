"""Draws the sample's tower in Blender, and exports it with the add-on as a designer would.

It then edits the tower and exports it again, for the tour to load a saved game with. Run it in
samples/jme3:

    blender --background --python-exit-code 1 --python src/main/blender/tower.py \
        -- src/main/resources
"""

import sys
from pathlib import Path
from typing import Any

import addon_utils
import bpy
import numpy

# The exporter of Blender 3.4 uses a name that NumPy 1.24 has dropped.
numpy.bool = bool

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[5] / "tools" / "blender"))

Point = tuple[float, float, float]

# Blender's y points north, and the middle of the tower is here on the castle's map.
EAST, NORTH = 24, 12
STONE, IRON = 0xA9AEBB, 0x3A3F4A


def material(rgb: int) -> Any:
    name = f"{rgb:06x}"
    if name not in bpy.data.materials:
        linear = [(((rgb >> bits & 255) / 255 + 0.055) / 1.055) ** 2.4 for bits in (16, 8, 0)]
        bpy.data.materials.new(name).diffuse_color = (*linear, 1)
    return bpy.data.materials[name]


def finish(name: str, parent: Any, rgb: int | None = None) -> Any:
    made = bpy.context.object
    made.name = name
    made.parent = parent
    if rgb is not None:
        made.data.materials.append(material(rgb))
    return made


def empty(name: str, parent: Any, at: Point) -> Any:
    bpy.ops.object.empty_add(location=at)
    return finish(name, parent)


def box(name: str, parent: Any, foot: Point, size: Point, rgb: int) -> Any:
    bpy.ops.mesh.primitive_cube_add(size=1, location=(*foot[:2], foot[2] + size[2] / 2), scale=size)
    return finish(name, parent, rgb)


def column(name: str, parent: Any, foot: Point, radius: float, height: float, rgb: int) -> Any:
    middle = (*foot[:2], foot[2] + height / 2)
    bpy.ops.mesh.primitive_cylinder_add(vertices=12, radius=radius, depth=height, location=middle)
    return finish(name, parent, rgb)


def ball(name: str, parent: Any, at: Point, radius: float, rgb: int) -> Any:
    bpy.ops.mesh.primitive_uv_sphere_add(segments=12, ring_count=8, radius=radius, location=at)
    bpy.ops.object.shade_smooth()
    return finish(name, parent, rgb)


def export(file: str) -> None:
    bpy.context.scene.scenelink_export = str(Path(sys.argv[-1], file).resolve())
    bpy.ops.scenelink.export()


bpy.ops.wm.read_factory_settings(use_empty=True)
addon_utils.enable("scenelink", default_set=True)
bpy.context.scene["glTF2ExportSettings"] = {"export_texcoords": False}
tower = empty("Tower", None, (EAST, NORTH, 0))
solids = empty("Solids", tower, (0, 0, 0))

box("Floor", tower, (0, 0, -0.6), (12, 12, 0.6), 0x5B6B4C)
column("Rug", tower, (0, 0, 0), 3.9, 0.04, 0x7C8A5A)
box("Wall", solids, (0, 5.5, 0), (11, 1, 1.3), STONE)
for side in (-1, 1):
    box("Wall", solids, (side * 5.5, 0, 0), (1, 11, 1.3), STONE)
    box("Wall", solids, (side * 3.65, -5.5, 0), (3.7, 1, 1.3), STONE)
    for end in (-1, 1):
        column("Turret", solids, (side * 5.3, end * 5.3, 0), 0.85, 2.4, STONE)
for step in range(-2, 3):
    box("Merlon", tower, (step * 1.8, 5.5, 1.3), (0.9, 1, 0.6), STONE)

# The library's lever, which is in a .j3o file, links to these two by their lasting IDs.
door = empty("Door", solids, (0, -5.5, 0))
slab = box("Slab", door, (0, 0, 0), (3.6, 0.5, 2.6), 0x4B8DF8)
lamp = empty("Lamp", tower, (1.2, -2.5, 3))
ball("Globe", lamp, (0, 0.6, -1.3), 0.45, 0xA09A8C)
box("Post", solids, (1.2, -1.9, 0), (0.3, 0.3, 1.4), IRON)

box("Plinth", solids, (-2, 1, 0), (1.6, 1, 0.6), IRON)
lever = empty("Lever", tower, (-2, 1, 0.4))
box("Arm", lever, (0, 0, 0), (0.2, 0.2, 1.8), 0xE8E8E8)
ball("Knob", lever, (0, 0, 1.9), 0.42, 0xC667E8)
lever["door"] = "crypt.j3o#Door"
lever["lamp"] = "crypt.j3o#Lamp"

export("tower.glb")

# The door gets a new name, and a copy of it gets the old one.
door.name, door["type"] = "Gate", "Door"
bpy.ops.object.select_all(action="DESELECT")
door.select_set(True)
slab.select_set(True)
bpy.context.view_layer.objects.active = door
bpy.ops.object.duplicate()
bpy.context.object.name = "Door"
bpy.context.object.location.y = 4.7
export("tower-edited.glb")
