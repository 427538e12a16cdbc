"""Uses the add-on as a designer would, through Blender's own operators."""

import json
import sys
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import bpy

sys.path.insert(0, str(Path(__file__).parent))
from drawing import OUTPUT, add, export, instance, json_of, new_file, turn_add_on, wedge

ID = "scenelink_id"


def select(name: str) -> Any:
    bpy.ops.object.select_all(action="DESELECT")
    chosen = bpy.data.objects[name]
    chosen.select_set(True)
    bpy.context.view_layer.objects.active = chosen
    return chosen


def duplicate(name: str, *, linked: bool = False) -> Any:
    select(name)
    bpy.ops.object.duplicate(linked=linked)
    return bpy.context.object


def delete(name: str) -> None:
    select(name)
    bpy.ops.object.delete()


def ids() -> dict[str, str]:
    """Each object's ID, with "new" for one that never was a name."""
    given = {obj.name: obj[ID] for obj in bpy.context.scene.objects}
    assert len(set(given.values())) == len(given), given
    return {name: "new" if "~" in it else it for name, it in given.items()}


def problems() -> list[str]:
    bpy.ops.scenelink.check()
    return [f"{name}: {problem}" for name, problem in sys.modules["scenelink"].problems]


@contextmanager
def without_the_add_on() -> Iterator[None]:
    turn_add_on(on=False)
    yield
    turn_add_on(on=True)


class AddOnTest(unittest.TestCase):
    def setUp(self) -> None:
        """Opens a crypt with two doors, which was drawn and exported before the add-on."""
        self.folder = OUTPUT / self.id().rpartition(".")[2]
        self.folder.mkdir(parents=True)
        with without_the_add_on():
            new_file()
            add("Door", (0, 0, 0), wedge("Door"))
            add("Door.001", (10, 0, 0), wedge("Door"))
            export(self.folder / "crypt.glb")
            self.save()
        self.open()

    def save(self, name: str = "crypt") -> None:
        bpy.ops.wm.save_as_mainfile(filepath=str(self.folder / f"{name}.blend"))

    def open(self, name: str = "crypt") -> None:
        bpy.ops.wm.open_mainfile(filepath=str(self.folder / f"{name}.blend"))

    def reopen(self) -> None:
        self.save()
        self.open()

    def start_hall(self) -> Any:
        new_file()
        add("Lever", (0, 0, 0))
        self.save("hall")
        return select("Lever")

    def pick(self, file: str, label: str, *, to_list: bool = False) -> None:
        bpy.context.window_manager.scenelink_field = "door"
        bpy.context.window_manager.scenelink_file = file and f"//{file}"
        choices = sys.modules["scenelink"].list_choices(None, bpy.context)
        target = next(link for link, shown, _ in choices if shown == label)
        bpy.ops.scenelink.pick(target=target, add=to_list)

    def exported(self, name: str = "crypt") -> dict[str, Any]:
        bpy.ops.scenelink.export()
        return {node["name"]: node["extras"] for node in self.json(name)["nodes"]}

    def json(self, name: str = "crypt") -> Any:
        return json_of(self.folder / f"{name}.glb")

    def test_an_id_stays_with_its_object_when_the_name_is_used_again(self) -> None:
        bpy.data.objects["Door.001"].name = "Gate"
        self.assertEqual(duplicate("Door").name, "Door.001")
        self.reopen()

        self.assertEqual(ids(), {"Door": "Door", "Gate": "Door.001", "Door.001": "new"})
        self.assertEqual(self.exported()["Gate"][ID], "Door.001")

    def test_the_open_file_is_taken_up_as_the_add_on_is_turned_on(self) -> None:
        with without_the_add_on():
            self.open()
        bpy.data.objects["Door"].name = "Gate"
        self.save()

        self.assertEqual(ids(), {"Gate": "Door", "Door.001": "Door.001"})

    def test_a_copy_that_takes_the_name_of_its_original_is_still_a_copy(self) -> None:
        for linked in (False, True):
            self.open()
            copy = duplicate("Door", linked=linked)
            bpy.data.objects["Door"].name = "Old"
            copy.name = "Door"
            self.save("copy")
            self.open("copy")

            self.assertEqual(ids(), {"Old": "Door", "Door": "new", "Door.001": "Door.001"})

    def test_a_scripts_copy_does_not_inherit_from_a_deleted_original(self) -> None:
        door = bpy.data.objects["Door"]
        bpy.context.scene.collection.objects.link(door.copy())
        bpy.data.objects.remove(door)
        self.reopen()

        self.assertEqual(ids(), {"Door.002": "new", "Door.001": "Door.001"})

    def test_ids_last_through_saving_reopening_and_exporting(self) -> None:
        duplicate("Door")
        before = self.exported()
        self.reopen()

        self.assertEqual(self.exported(), before)

    def test_an_appended_object_is_new_though_its_id_is_free(self) -> None:
        self.save()
        self.start_hall()
        for _ in range(2):
            bpy.ops.wm.append(directory=f"{self.folder}/crypt.blend/Object/", filename="Door")
        self.save("hall")

        self.assertEqual(ids(), {"Lever": "Lever", "Door": "new", "Door.001": "new"})

    def test_instances_that_are_made_real_are_new(self) -> None:
        room = bpy.data.collections.new("Room")
        room.objects.link(bpy.data.objects["Door"])
        instance("North", (0, 9, 0), room)
        select("North")
        bpy.ops.object.duplicates_make_real()
        self.reopen()

        self.assertEqual((ids()["Door"], ids()["Door.002"]), ("Door", "new"))
        self.assertNotIn("scenelink_instance", self.exported()["North"])

    def test_a_full_copy_of_the_scene_has_new_objects(self) -> None:
        bpy.ops.scene.new(type="FULL_COPY")
        self.save()

        self.assertEqual(ids(), {"Door.002": "new", "Door.003": "new"})

    def test_undoing_gives_ids_back(self) -> None:
        bpy.ops.ed.undo_push(message="Open")
        duplicate("Door")
        bpy.ops.ed.undo_push(message="Duplicate")
        before = self.exported()
        delete("Door")
        bpy.ops.ed.undo_push(message="Delete")
        bpy.ops.ed.undo()
        self.assertEqual(self.exported(), before)

        bpy.ops.ed.undo()
        bpy.ops.ed.redo()
        self.assertEqual(self.exported(), before)

    def test_a_copy_made_without_the_add_on_is_told_by_its_name(self) -> None:
        self.save()
        with without_the_add_on():
            self.open()
            duplicate("Door")
            bpy.data.objects["Door.001"].name = "Gate"
            self.save()
        self.open()
        self.save()

        self.assertEqual(ids(), {"Door": "Door", "Gate": "Door.001", "Door.002": "new"})

    def test_the_designer_is_asked_where_nothing_shows_the_original(self) -> None:
        self.save()
        with without_the_add_on():
            self.open()
            bpy.data.objects["Door"].name = "Gate"
            duplicate("Gate")
            self.save()
        self.open()
        self.reopen()
        self.assertEqual(len(problems()), 2)
        with self.assertRaisesRegex(RuntimeError, "Two objects have one ID"):
            bpy.ops.scenelink.export()

        select("Gate.001")
        bpy.ops.scenelink.claim()

        self.assertEqual(ids(), {"Gate": "new", "Gate.001": "Door", "Door.001": "Door.001"})

    def test_the_name_of_a_deleted_object_is_retired_until_it_is_claimed(self) -> None:
        delete("Door")
        self.reopen()
        add("Door", (5, 5, 5))
        self.assertIn("~", self.exported()["Door"][ID])
        self.assertEqual(self.json()["scenes"][0]["extras"], {"scenelink_retired": "Door"})

        select("Door")
        bpy.ops.scenelink.claim()

        self.assertEqual(self.exported()["Door"][ID], "Door")
        self.assertFalse(self.json()["scenes"][0].get("extras"))

    def test_picked_links_outlast_their_targets_names(self) -> None:
        duplicate("Door").name = "Tür"
        key = self.exported()["Tür"][ID]
        self.save()
        lever = self.start_hall()
        bpy.context.scene.scenelink_export = "//upstairs/hall.glb"
        self.pick("crypt.glb", "Door.001")
        self.assertEqual(lever["door"], "../crypt.glb#Door.001")
        self.pick("crypt.glb", "Tür", to_list=True)
        self.pick("", "Lever", to_list=True)
        self.assertEqual(
            json.loads(self.exported("upstairs/hall")["Lever"]["door"]),
            ["../crypt.glb#Door.001", f"../crypt.glb#{key}", "hall.glb#Lever"],
        )
        self.save("hall")

        self.open()
        bpy.data.objects["Tür"].name = "Hatch"
        bpy.data.objects["Door.001"].name = "Tür"
        self.exported()
        self.open("hall")

        self.assertEqual(problems(), [])

    def test_an_object_in_an_instance_is_picked_by_its_instance(self) -> None:
        room, wing = bpy.data.collections.new("Room"), bpy.data.collections.new("Wing")
        add("Hatch", (0, 0, 0), parent=add("Frame", (0, 0, 0), into=room), into=room)
        instance("North", (0, 9, 0), room, into=wing)
        instance("South", (0, -9, 0), room, into=wing)
        instance("East", (9, 0, 0), wing)
        keys = {name: extras[ID] for name, extras in self.exported().items()}
        lever = self.start_hall()

        self.pick("crypt.glb", "East/South/Hatch")

        self.assertEqual(lever["door"], "crypt.glb#{East}/{South}/{Hatch}".format(**keys))
        self.exported("hall")

    def test_a_pointer_becomes_a_link_in_any_export(self) -> None:
        door = bpy.data.objects["Door"]
        lever = add("Lever", (0, 0, 0))
        lever["door"], lever["others"] = door, [door, bpy.data.objects["Door.001"]]
        door.name = "Gate"

        bpy.ops.export_scene.gltf(filepath=str(self.folder / "vault.glb"))

        extras = {node["name"]: node["extras"] for node in self.json("vault")["nodes"]}["Lever"]
        self.assertEqual(extras["door"], "vault.glb#Door")
        self.assertEqual(extras["others"], ["vault.glb#Door", "vault.glb#Door.001"])
        self.assertEqual(lever["door"], door)

    def test_a_librarys_objects_keep_out_of_the_files_own_ids(self) -> None:
        bpy.data.objects["Door"].name = "Gate"
        self.save()
        new_file()
        add("Door", (0, 0, 0))
        self.save("hall")
        bpy.ops.wm.link(directory=f"{self.folder}/crypt.blend/Object/", filename="Gate")

        exported = self.exported("hall")

        self.assertEqual((exported["Door"], exported["Gate"]), ({ID: "Door"}, {}))

    def test_broken_links_are_listed(self) -> None:
        lever = self.start_hall()
        (self.folder / "cut.glb").write_bytes(b"glTF")
        lever["good"] = "crypt.glb#Door\r\nhall.glb#Lever"
        lever["tint"] = "#ff0000"
        lever["bad"] = "['crypt.glb#Dor', 'cript.glb#Door', 'crypt.blend#Door', 'cut.glb#Door']"
        lever["gone"] = add("Rope", (0, 0, 0))
        delete("Rope")
        add("Plate", (0, 0, 0), wedge("Plate")).data["door"] = "crypt.glb#Door"

        self.assertEqual(
            problems(),
            [
                "Lever: bad: crypt.glb has no object Dor.",
                "Lever: bad: There is no file cript.glb.",
                "Lever: bad: Name the exported file, and not crypt.blend.",
                "Lever: bad: cut.glb is no glTF file that can be read. Export it.",
                "Lever: gone: hall.glb has no object Rope.",
                "Plate: door: Move it from the Data tab to the Object tab.",
            ],
        )

    def test_the_old_name_of_an_export_is_followed_and_is_not_exported_to(self) -> None:
        (self.folder / "crypt.glb").rename(self.folder / "old tomb.glb")
        notes = "version=2\nformerly.old\\ tomb.glb=crypt.glb\n"
        (self.folder / "scenelink.properties").write_text(notes)
        with self.assertRaisesRegex(RuntimeError, "Set the Level file to .*old tomb.glb"):
            bpy.ops.scenelink.export()

        self.start_hall()["door"] = "crypt.glb#Door\ncrypt.glb#Dor"

        self.assertEqual(problems(), ["Lever: door: crypt.glb has no object Dor."])

    def test_the_export_has_this_scene_alone_with_its_lights(self) -> None:
        add("Lamp", (0, 0, 3), bpy.data.lights.new("Lamp", "POINT"))
        add("Sketch", (0, 0, 0), into=bpy.data.scenes.new("Sketches").collection)

        self.assertEqual(set(self.exported()), {"Door", "Door.001", "Lamp"})
        self.assertIn("KHR_lights_punctual", self.json()["extensions"])


turn_add_on(on=True)
if not unittest.main(argv=["addon"], exit=False).result.wasSuccessful():
    raise AssertionError("The add-on's tests failed.")
