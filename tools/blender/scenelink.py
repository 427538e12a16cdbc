"""SceneLink's add-on for Blender: lasting IDs, a picker for links, and the right export.

Blender copies custom properties with an object, so an ID alone does not say who owns it. While a
file is open, its owner is known by its address in memory. In a saved file it is known by its name.
"""

import functools
import json
import os
import re
import secrets
import struct
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import _bpy
import bpy
from bpy.app.handlers import persistent
from bpy.props import BoolProperty, EnumProperty, StringProperty

bl_info = {
    "name": "SceneLink",
    "description": "Links between levels that outlast renaming and duplicating",
    "version": (2, 0, 0),
    "blender": (3, 4, 0),
    "location": "Properties > Object > SceneLink",
    "category": "Game Engine",
}

# The custom properties that a game reads.
ID, INSTANCE, RETIRED = "scenelink_id", "scenelink_instance", "scenelink_retired"

# A text whose name starts with a dot is saved with the file, and is not shown.
LEDGER = ".scenelink"

MADE_UP = re.compile(r"~[0-9a-f]{8}$")
COPY_NUMBER = re.compile(r"\.\d{3,9}$")
FILE_END = re.compile(r"\.(?:tmx|tmj|json|glb|gltf|j3o|blend)[ \t]{0,9}#", re.IGNORECASE)
FORMERLY = re.compile(r"^formerly\.((?:\\.|[^=\\\n])+)=(.*)", re.MULTILINE)
QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")


def normal(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip())


def id_of(owner: Any) -> str:
    value = owner.get(ID)
    return normal(value) if isinstance(value, str) else ""


def key_of(obj: Any) -> str:
    """What a link calls an object. One that belongs to a library goes by name in the scene."""
    by_name = obj.override_library or (obj.library and obj.users_scene)
    return normal(obj.name) if by_name or not id_of(obj) else id_of(obj)


def own_objects() -> list[Any]:
    return [obj for obj in bpy.data.objects if not obj.library and not obj.override_library]


def is_instance(obj: Any) -> bool:
    return obj.instance_type == "COLLECTION" and obj.instance_collection is not None


class Ledger:
    """Which object owns each ID of the open file."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.is_open = False
        # The owner's name, or None if it has been deleted.
        self.names: dict[str, str | None] = {}
        self.addresses: dict[str, int] = {}
        # The IDs that several objects have, where nothing shows which had it first.
        self.disputed: set[str] = set()
        # IDs are given outside Blender's undo steps. These are the ones that undoing took away.
        self.undone: dict[str, str] = {}
        self.object_count = -1

    def open(self) -> None:
        """Reads the ledger. In a file that has none, the names become the IDs."""
        self.is_open = True
        text = bpy.data.texts.get((LEDGER, None))
        if text:
            stored = json.loads(text.as_string())["owners"]
            self.names = {it: name for it, name in stored.items() if name or not MADE_UP.search(it)}
            return
        objects = own_objects()
        if all(id_of(obj) for obj in objects):  # Only the ledger is lost.
            self.names = {id_of(obj): id_of(obj) for obj in objects}
            return
        for obj in objects:
            obj[ID] = normal(obj.name)
            self.names.setdefault(obj[ID], obj.name)

    def settle(self, *, after_undo: bool = False, give: bool = False) -> None:
        """Takes the ID from each copy. New IDs are given late, when the names mean something."""
        if not self.is_open:
            self.open()
        objects = own_objects()
        claims = defaultdict(list)
        for obj in objects:
            claims[id_of(obj)].append(obj)
        claims.pop("", None)
        self.disputed = set()
        owners = {}
        for claimed, claimants in claims.items():
            likely = self.likely_owners(claimed, claimants, after_undo)
            if len(likely) > 1:
                self.disputed.add(claimed)
                continue
            for obj in claimants:
                if obj in likely:
                    owners[claimed] = obj
                else:
                    del obj[ID]
        if after_undo:
            self.undone |= {
                name: it for it, name in self.names.items() if name and it not in claims
            }
        elif len(bpy.data.objects) != self.object_count:
            self.undone = {}
        for obj in objects:
            former = self.undone.get(obj.name)
            if not id_of(obj) and former and former not in owners:
                obj[ID], owners[former] = former, obj
            elif not id_of(obj) and give:
                stem = normal(COPY_NUMBER.sub("", obj.name))
                obj[ID] = f"{stem}~{secrets.token_hex(4)}"
                owners[id_of(obj)] = obj
        self.record(owners)

    def likely_owners(self, claimed: str, claimants: list[Any], after_undo: bool) -> list[Any]:
        if claimed not in self.names or (self.names[claimed] is None and not after_undo):
            return []  # They come from another file, or are copies of a deleted object.
        known = [obj for obj in claimants if obj.as_pointer() == self.addresses.get(claimed)]
        if known or (claimed in self.addresses and not after_undo):
            return known
        return [obj for obj in claimants if obj.name == self.names[claimed]] or claimants

    def record(self, owners: dict[str, Any]) -> None:
        for gone in self.names.keys() - owners.keys() - self.disputed:
            self.names[gone] = None
        for owned, obj in owners.items():
            self.names[owned], self.addresses[owned] = obj.name, obj.as_pointer()
        for doubtful in self.disputed:
            self.addresses.pop(doubtful, None)
        self.object_count = len(bpy.data.objects)
        stored = json.dumps({"version": 1, "owners": self.names}, indent=0)
        text = bpy.data.texts.get((LEDGER, None)) or bpy.data.texts.new(LEDGER)
        if text.as_string() != stored:
            text.from_string(stored)
            text.use_fake_user = True

    def hand_over(self, wanted: str, obj: Any) -> None:
        obj[ID] = wanted
        self.names[wanted], self.addresses[wanted] = obj.name, obj.as_pointer()
        self.settle(give=True)

    def prepare(self) -> None:
        """Writes all that a game reads into the file, so that anyone's export has it."""
        self.settle(give=True)
        for obj in own_objects():
            store(obj, INSTANCE, 1 if is_instance(obj) else None)
        for scene in bpy.data.scenes:
            if not scene.library:
                reused = {normal(obj.name) for obj in scene.objects} & self.names.keys()
                retired = reused - {key_of(obj) for obj in scene.objects}
                store(scene, RETIRED, "\n".join(sorted(retired)) or None)


ledger = Ledger()


def store(owner: Any, name: str, value: Any) -> None:
    if value is not None:
        owner[name] = value
    elif name in owner:
        del owner[name]


@dataclass(eq=False)
class Target:
    """An object of a level. In a collection instance it has the instances around it."""

    name: str
    key: str
    kind: str
    around: tuple["Target", ...]
    is_instance: bool
    is_retired: bool
    link: str = ""

    def label(self) -> str:
        marked = [it for it in self.around if it.is_instance]
        return "/".join(it.name for it in (*marked, self)) if marked else self.shown_link()

    def shown_link(self) -> str:
        return self.link.removesuffix(self.key) + self.name

    def answers_to(self, text: str, *, by_name: bool) -> bool:
        own = self.name if by_name and not self.is_retired else self.key
        if text == own or not text.endswith("/" + own):
            return text == own
        steps = iter(self.around)
        wanted = text.removesuffix("/" + own).split("/")
        return all(any(step in (it.key, it.name) for it in steps) for step in wanted)


def kind_of(name: str, properties: Any) -> str:
    given = properties.get("type")
    return (given.strip() if isinstance(given, str) else COPY_NUMBER.sub("", name)).lower()


def qualify(targets: list[Target], prefix: str = "") -> list[Target]:
    """Sets the text that names each target. A key that repeats follows a parent's that does not."""
    counts = Counter(it.key for it in targets)
    unique = {it for it in targets if counts[it.key] == 1}
    repeated = defaultdict(list)
    for it in targets:
        marked = [above.key for above in it.around if above.is_instance]
        it.link = "/".join([*marked, it.key]) if marked else prefix + it.key
        anchors = [above for above in it.around if above in unique]
        if anchors and not marked and it not in unique:
            repeated[anchors[-1]].append(it)
    for anchor, members in repeated.items():
        qualify(members, anchor.link + "/")
    return targets


def targets_in_scene(scene: Any) -> list[Target]:
    targets = []
    due: list[tuple[Any, tuple[Target, ...]]] = [(obj, ()) for obj in scene.objects]
    for obj, around in due:
        name, key = normal(obj.name), key_of(obj)
        retired = name != key and name in ledger.names and not obj.library
        targets.append(Target(name, key, kind_of(name, obj), around, is_instance(obj), retired))
        if is_instance(obj):
            due += [(it, (*around, targets[-1])) for it in obj.instance_collection.all_objects]
    return qualify(targets)


def extras_of(owner: Any) -> Any:
    return owner["extras"] if isinstance(owner.get("extras"), dict) else {}


@functools.lru_cache(maxsize=64)
def read_targets(file: Path, _version: tuple[int, int]) -> list[Target]:
    with file.open("rb") as stream:
        size = struct.unpack("<5I", stream.read(20))[3] if file.suffix.lower() == ".glb" else -1
        gltf = json.loads(stream.read(size))
    scene = gltf["scenes"][gltf.get("scene", 0)]
    retired = str(extras_of(scene).get(RETIRED, "")).split("\n")
    bones = {joint for skin in gltf.get("skins", []) for joint in skin["joints"]}
    unread = dict(enumerate(gltf.get("nodes", [])))
    targets = []
    due: list[tuple[int, tuple[Target, ...]]] = [(top, ()) for top in scene.get("nodes", [])]
    for index, around in due:
        node = unread.pop(index)
        name, extras, within = normal(node.get("name", "")), extras_of(node), around
        if name and index not in bones:
            key, kind = id_of(extras) or name, kind_of(name, extras)
            targets.append(Target(name, key, kind, around, INSTANCE in extras, name in retired))
            within = (*around, targets[-1])
        due += [(child, within) for child in node.get("children", [])]
    return qualify(targets)


class LinkError(Exception):
    """Says why a link cannot be followed."""


def level_file(scene: Any) -> Path:
    """Where a scene is exported to, which is where its links' paths start."""
    if not scene.scenelink_export and not bpy.data.filepath:
        raise LinkError("Save the file first, or set its Level file.")
    default = Path(bpy.data.filepath or "?").with_suffix(".glb")
    return Path(os.path.abspath(bpy.path.abspath(scene.scenelink_export) or default))


def paths_of(file: Path) -> list[Path]:
    """The paths that `scenelink rename` has noted for a level, the newest first."""
    for folder in reversed(file.parents):
        try:
            text = (folder / "scenelink.properties").read_text("utf-8-sig", "replace")
        except OSError:
            continue
        for now, earlier in FORMERLY.findall(text):
            old = [it.replace("%2C", ",").replace("%25", "%") for it in earlier.split(",")]
            names = [re.sub(r"\\(.)", r"\1", it.strip()) for it in (now, *reversed(old))]
            paths = [Path(os.path.abspath(folder / name)) for name in names]
            if file in paths and not FILE_END.search(now):
                return paths
    return [file]


def targets_in(scene: Any, file: Path) -> list[Target]:
    if file == level_file(scene):
        return targets_in_scene(scene)
    try:
        return read_targets(file, (file.stat().st_mtime_ns, file.stat().st_size))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, struct.error) as error:
        raise LinkError(f"{file.name} is no glTF file that can be read. Export it.") from error


def lines_of(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [line for item in value for line in lines_of(item)]
    if not isinstance(value, str):
        return [value]
    if value.strip().startswith("[") and value.strip().endswith("]"):
        return [double or single for double, single in QUOTED.findall(value)]
    return [line.strip() for line in value.splitlines() if line.strip()]


def is_link(value: Any) -> bool:
    if isinstance(value, str):
        return bool(FILE_END.search(value)) and "://" not in value
    return isinstance(value, bpy.types.Object)


def links_of(obj: Any) -> Iterator[tuple[str, Any]]:
    """Each property with a link in it, as text or as a pointer. Other add-ons' are left out."""
    for field, value in obj.items():
        if field not in obj.bl_rna.properties and field != ID:
            yield from ((field, line) for line in lines_of(value) if is_link(line))


class Follower:
    """Follows the links of one scene, and lists each file's objects only once."""

    def __init__(self, scene: Any) -> None:
        self.scene = scene
        self.targets = functools.cache(lambda file: targets_in(scene, file))
        self.paths = functools.cache(paths_of)

    def file_at(self, home: Path, path: str) -> Path:
        """A link may give an old name, and start at a folder that the level has left."""
        files = [self.paths(Path(os.path.abspath(it.parent / path)))[0] for it in self.paths(home)]
        return next((it for it in files if it == home or it.is_file()), files[0])

    def follow(self, holder: Any, link: Any) -> str:
        """The target as the designer knows it."""
        home = level_file(self.scene)
        text = link if isinstance(link, str) else f"{home.name}#{key_of(link)}"
        end = next(FILE_END.finditer(text)).end()
        path, wanted = text[: end - 1].strip().replace("\\", "/"), normal(text[end:])
        file = self.file_at(home, path)
        if file.suffix.lower() == ".blend":
            raise LinkError(f"Name the exported file, and not {file.name}.")
        if file != home and file.suffix.lower() != ".j3o" and not file.is_file():
            raise LinkError(f"There is no file {path}.")
        if file.suffix.lower() not in (".glb", ".gltf"):
            return text  # Those are for `scenelink check` to judge.
        targets = self.targets(file)
        found = (
            [it for it in targets if it.link == wanted]
            or [it for it in targets if it.answers_to(wanted, by_name=False)]
            or [it for it in targets if it.label() == wanted and not it.is_retired]
            or [it for it in targets if it.answers_to(wanted, by_name=True)]
        )
        if not found:
            raise LinkError(f"{path} has no object {wanted if text is link else link.name}.")
        beside = [it for it in found if file == home and self.is_beside(holder, it)]
        if beside and len(found) > 1:
            return f"{path}: {beside[0].name}"
        found = [it for it in found if it.kind == kind_of(holder.name, holder)] or found
        if len(found) > 1:
            raise LinkError(f"{len(found)} objects in {path} are called {wanted}.")
        return f"{path}: {found[0].label()}"

    def is_beside(self, holder: Any, target: Target) -> bool:
        return any(
            it.around and it.around == target.around[: len(it.around)] and it.key == key_of(holder)
            for it in self.targets(level_file(self.scene))
        )


def objects_of(objects: Any) -> Iterator[Any]:
    for obj in objects:
        yield obj
        if is_instance(obj):
            yield from objects_of(obj.instance_collection.all_objects)


def find_problems(scene: Any) -> list[tuple[str, str]]:
    """The scene's broken links and disputed IDs, each with its object's name."""
    ledger.prepare()
    problems = []
    follower = Follower(scene)
    for obj in dict.fromkeys(objects_of(scene.objects)):
        if id_of(obj) in ledger.disputed and not obj.library:
            problems.append((obj.name, "Another object has its ID. Say which is the original."))
        for field, link in links_of(obj):
            try:
                follower.follow(obj, link)
            except LinkError as error:
                problems.append((obj.name, f"{field}: {error}"))
        for field, _ in links_of(obj.data) if obj.data else ():
            problems.append((obj.name, f"{field}: Move it from the Data tab to the Object tab."))
    return problems


def glTF2_pre_export_callback(settings: dict[str, Any]) -> None:  # noqa: N802
    """Blender's glTF exporter looks for this name, and for that of the class below."""
    ledger.prepare()
    settings["gltf_extras"] = True


class glTF2ExportUserExtension:  # noqa: N801
    def gather_node_hook(self, node: Any, obj: Any, settings: dict[str, Any]) -> None:
        if not isinstance(obj, bpy.types.Object) or not node.extras:
            return
        file = Path(settings["gltf_filepath"]).name

        def linked(value: Any) -> Any:
            if isinstance(value, list):
                return [linked(item) for item in value]
            is_pointer = isinstance(value, bpy.types.Object)
            return f"{file}#{key_of(value)}" if is_pointer else value

        for field in {field for field, _ in links_of(obj)} & node.extras.keys():
            node.extras[field] = linked(node.extras[field])
        if key_of(obj.original) != id_of(obj):
            node.extras.pop(ID, None)

    def gather_scene_hook(self, scene: Any, _blender_scene: Any, _settings: Any) -> None:
        if scene.extras:
            scene.extras.pop("scenelink_export", None)  # It may be a path on this computer.


# The last findings, for the panel.
problems: list[tuple[str, str]] = []


class Operator(bpy.types.Operator):
    def execute(self, context: Any) -> set[str]:
        try:
            self.run(context)
        except LinkError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        return {"FINISHED"}

    def list_problems(self, scene: Any, otherwise: str) -> None:
        problems[:] = find_problems(scene)
        for name, problem in problems:
            self.report({"WARNING"}, f"{name}: {problem}")
        if not problems:
            self.report({"INFO"}, otherwise)


class Check(Operator):
    """List the links of this scene that lead nowhere"""

    bl_idname, bl_label = "scenelink.check", "Find Broken Links"

    def run(self, context: Any) -> None:
        self.list_problems(context.scene, "No link is broken.")


class Export(Operator):
    """Export this scene to its level file, with its links, lights and cameras"""

    bl_idname, bl_label = "scenelink.export", "Export Level"

    def run(self, context: Any) -> None:
        file = level_file(context.scene)
        if file.suffix.lower() not in (".glb", ".gltf"):
            raise LinkError("The Level file must end in .glb or .gltf.")
        if (renamed := paths_of(file)[0]) != file:
            raise LinkError(f"{file.name} has been renamed. Set the Level file to {renamed}.")
        self.list_problems(context.scene, f"Exported {file.name}.")
        if any(id_of(obj) in ledger.disputed for obj in context.scene.objects):
            raise LinkError("Two objects have one ID. Say which is the original, and export again.")
        known = bpy.ops.export_scene.gltf.get_rna_type().properties
        remembered = context.scene.get("glTF2ExportSettings", {})
        options = {name: value for name, value in remembered.items() if name in known}
        options.update(
            filepath=str(file),
            export_format="GLB" if file.suffix.lower() == ".glb" else "GLTF_SEPARATE",
            export_extras=True,
            export_lights=True,
            export_cameras=True,
            use_active_scene=True,
            use_selection=False,
        )
        file.parent.mkdir(parents=True, exist_ok=True)
        bpy.ops.export_scene.gltf(**options)


def picked_file(context: Any) -> Path:
    chosen = bpy.path.abspath(context.window_manager.scenelink_file)
    return Path(os.path.abspath(chosen)) if chosen else level_file(context.scene)


# Blender keeps no reference to the texts of an enum, so they must live here.
choices: list[tuple[str, str, str]] = []


def list_choices(_operator: Any, context: Any) -> list[tuple[str, str, str]]:
    try:
        targets = targets_in(context.scene, picked_file(context))
    except LinkError:
        targets = []
    listed = sorted({(it.link, it.label(), "") for it in targets}, key=lambda it: it[1])
    if listed != choices:
        choices[:] = listed
    return choices


class Pick(Operator):
    """Choose an object of that file, and put a link to it in the property"""

    bl_idname, bl_label, bl_property = "scenelink.pick", "Pick Target", "target"
    bl_options = {"UNDO"}  # noqa: RUF012

    target: EnumProperty(items=list_choices)  # type: ignore[valid-type]
    add: BoolProperty(options={"SKIP_SAVE"})  # type: ignore[valid-type]

    @classmethod
    def poll(cls, context: Any) -> bool:
        has_field = bool(context.window_manager.scenelink_field.strip())
        return has_field and context.object is not None and not context.object.library

    def invoke(self, context: Any, _event: Any) -> set[str]:
        ledger.prepare()
        if not list_choices(self, context):
            return self.execute(context)  # It says why.
        context.window_manager.invoke_search_popup(self)
        return {"RUNNING_MODAL"}

    def run(self, context: Any) -> None:
        file, home = picked_file(context), level_file(context.scene)
        if not targets_in(context.scene, file):
            raise LinkError(f"{file.name} has no objects.")
        if file.drive != home.drive:
            raise LinkError(f"{file.name} is on another drive. Export both levels to one folder.")
        link = f"{Path(os.path.relpath(file, home.parent)).as_posix()}#{self.target}"
        field = context.window_manager.scenelink_field.strip()
        earlier = [it for name, it in links_of(context.object) if name == field and self.add]
        texts = [it if isinstance(it, str) else f"{home.name}#{key_of(it)}" for it in earlier]
        context.object[field] = json.dumps([*texts, link], ensure_ascii=False) if texts else link
        problems.clear()


class Claim(Operator):
    """Make this the object that existing links and saved games mean"""

    bl_idname, bl_label = "scenelink.claim", "This Is the Original"
    bl_options = {"UNDO"}  # noqa: RUF012

    @classmethod
    def poll(cls, context: Any) -> bool:
        return context.object is not None and bool(claimable(context.object))

    def run(self, context: Any) -> None:
        ledger.hand_over(claimable(context.object), context.object)
        problems.clear()


def claimable(obj: Any) -> str:
    """The ID that an object disputes, or that of the deleted object whose name it has."""
    if obj.library or obj.override_library:
        return ""
    if id_of(obj) in ledger.disputed:
        return id_of(obj)
    return normal(obj.name) if ledger.names.get(normal(obj.name), "") is None else ""


class Panel(bpy.types.Panel):
    bl_idname, bl_label = "OBJECT_PT_scenelink", "SceneLink"
    bl_space_type, bl_region_type, bl_context = "PROPERTIES", "WINDOW", "object"

    def draw(self, context: Any) -> None:
        layout, obj = self.layout, context.object
        layout.use_property_split, layout.use_property_decorate = True, False
        layout.label(text=f"Lasting ID: {id_of(obj) or 'given on saving'}", icon="KEYINGSET")
        if id_of(obj) in ledger.disputed:
            layout.operator(Claim.bl_idname, icon="ERROR")
        elif claimable(obj):
            layout.operator(Claim.bl_idname, text=f"Replace the Deleted {obj.name}")
        follower = Follower(context.scene)
        for field, link in links_of(obj):
            try:
                layout.label(text=f"{field}  >  {follower.follow(obj, link)}", icon="LINKED")
            except LinkError as error:
                self.complain(f"{field}: {error}")
        box = layout.box()
        box.prop(context.window_manager, "scenelink_field")
        box.prop(context.window_manager, "scenelink_file")
        row = box.row(align=True)
        row.operator(Pick.bl_idname, icon="EYEDROPPER")
        row.operator(Pick.bl_idname, text="Add to List", icon="ADD").add = True
        layout.prop(context.scene, "scenelink_export")
        row = layout.row(align=True)
        row.operator(Check.bl_idname, icon="VIEWZOOM")
        row.operator(Export.bl_idname, icon="EXPORT")
        for name, problem in problems:
            self.complain(f"{name}: {problem}")

    def complain(self, text: str) -> None:
        row = self.layout.row()
        row.alert = True
        row.label(text=text, icon="ERROR")


def take_up() -> None:
    if bpy.data.filepath:
        ledger.settle()


@persistent
def after_load(*_: Any) -> None:
    ledger.forget()
    problems.clear()
    take_up()


@persistent
def after_change(_scene: Any, depsgraph: Any) -> None:
    changed = (
        depsgraph.id_type_updated("COLLECTION") or len(bpy.data.objects) != ledger.object_count
    )
    if ledger.is_open and changed:
        ledger.settle()


@persistent
def after_undo(*_: Any) -> None:
    if ledger.is_open:
        ledger.settle(after_undo=True)


@persistent
def before_save(*_: Any) -> None:
    ledger.prepare()


CLASSES = (Check, Export, Pick, Claim, Panel)
HANDLERS: list[tuple[Any, Any]] = [
    (bpy.app.handlers.load_post, after_load),
    (bpy.app.handlers.depsgraph_update_post, after_change),
    (bpy.app.handlers.undo_post, after_undo),
    (bpy.app.handlers.redo_post, after_undo),
    (bpy.app.handlers.save_pre, before_save),
]


def register() -> None:
    bpy.types.Scene.scenelink_export = StringProperty(
        name="Level file",
        description="Where this scene is exported to. If empty, a .glb beside the .blend file",
        subtype="FILE_PATH",
    )
    bpy.types.WindowManager.scenelink_field = StringProperty(
        name="Property", description="The name of the programmer's field, such as door"
    )
    bpy.types.WindowManager.scenelink_file = StringProperty(
        name="Target's file",
        description="The exported level that has the target. If empty, this scene",
        subtype="FILE_PATH",
    )
    for cls in CLASSES:
        bpy.utils.register_class(cls)
    for handlers, handler in HANDLERS:
        handlers.append(handler)
    # Blender hides the open file from an add-on that registers. But a script may rename an object
    # before any timer or handler runs, and its name would then be lost.
    hidden, bpy.data = bpy.data, _bpy.data
    try:
        take_up()
    finally:
        bpy.data = hidden


def unregister() -> None:
    for handlers, handler in HANDLERS:
        handlers.remove(handler)
    for cls in CLASSES:
        bpy.utils.unregister_class(cls)
    del bpy.types.Scene.scenelink_export
    del bpy.types.WindowManager.scenelink_field
    del bpy.types.WindowManager.scenelink_file
    ledger.forget()
