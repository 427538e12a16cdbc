"""What the test scripts share: drawing objects, and exporting them."""

import json
import struct
import sys
from pathlib import Path
from typing import Any

import addon_utils
import bpy
import numpy

if bpy.app.version < (4, 0):
    # That exporter uses a name that NumPy 1.24 has dropped.
    numpy.bool = bool

Place = tuple[float, float, float]

OUTPUT = Path(sys.argv[-1])

sys.path.insert(0, str(Path(__file__).parent.parent))


def new_file() -> None:
    bpy.ops.wm.read_homefile(use_empty=True)


def turn_add_on(*, on: bool) -> None:
    if not on:
        addon_utils.disable("scenelink", default_set=True)
    elif not addon_utils.enable("scenelink", default_set=True):
        raise AssertionError("The add-on could not be turned on.")


def add(name: str, at: Place, data: Any = None, parent: Any = None, into: Any = None) -> Any:
    made = bpy.data.objects.new(name, data)
    made.location = at
    made.parent = parent
    (into or bpy.context.scene.collection).objects.link(made)
    return made


def wedge(name: str) -> Any:
    mesh = bpy.data.meshes.new(name)
    corners = [(x, y, z) for x in (-1, 2) for y in (0, 1) for z in (0, 3)]
    mesh.from_pydata(corners, [], [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1)])
    return mesh


def instance(name: str, at: Place, collection: Any, parent: Any = None, into: Any = None) -> Any:
    made = add(name, at, parent=parent, into=into)
    made.instance_type = "COLLECTION"
    made.instance_collection = collection
    return made


def export(file: Path, **options: Any) -> None:
    """Exports as File > Export does, with Custom Properties ticked."""
    file.parent.mkdir(parents=True, exist_ok=True)
    form = "GLB" if file.suffix == ".glb" else "GLTF_SEPARATE"
    bpy.ops.export_scene.gltf(filepath=str(file), export_format=form, export_extras=True, **options)


def json_of(glb: Path) -> Any:
    data = glb.read_bytes()
    return json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])
