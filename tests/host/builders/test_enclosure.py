"""The cases pass their checks, and the checks can fail."""

import shutil
from pathlib import Path

import pytest

pytest.importorskip("manifold3d", reason="the case needs the `drawings` extra")
trimesh = pytest.importorskip("trimesh", reason="the case needs the `drawings` extra")

from codebreaker_host.builders import enclosure  # noqa: E402
from codebreaker_host.support.errors import UserError  # noqa: E402

needs_openscad = pytest.mark.skipif(not shutil.which("openscad"), reason="OpenSCAD is missing")


def cube(x: float = 0) -> "trimesh.Trimesh":
    return trimesh.creation.box([10, 10, 10]).apply_translation([x, 0, 0])


def faults_of(folder: Path, **meshes: "trimesh.Trimesh") -> list[str]:
    for name, mesh in meshes.items():
        mesh.export(folder / f"{name}.stl")
    return list(enclosure.faults([enclosure.Part(n, "red", 0, [0, 0, 0]) for n in meshes], folder))


def test_a_hole_or_a_loose_piece_is_found(tmp_path: Path) -> None:
    holed = trimesh.Trimesh(cube().vertices, cube().faces[1:])
    assert faults_of(tmp_path, lid=holed) == ["lid is not watertight"]
    assert faults_of(tmp_path, lid=cube() + cube(20)) == ["lid falls into 2 pieces"]


def test_parts_may_touch_but_not_overlap(tmp_path: Path) -> None:
    assert faults_of(tmp_path, a=cube(), b=cube(10)) == []
    assert faults_of(tmp_path, a=cube(), b=cube(9.9)) == ["a overlaps b by 10.00 mm3"]
    assert faults_of(tmp_path, a=cube(), b=cube().apply_scale(0.1)) == ["a overlaps b by 1.00 mm3"]


def exported(model: str, folder: Path) -> tuple[list[enclosure.Part], Path]:
    parts = enclosure.read_model({"model": model}, folder).parts
    for part in parts:
        enclosure.export(part.name, {"model": model}, folder)
    return parts, folder


@pytest.fixture(scope="module")
def handheld(tmp_path_factory: pytest.TempPathFactory) -> tuple[list[enclosure.Part], Path]:
    return exported("handheld", tmp_path_factory.mktemp("handheld"))


@needs_openscad
def test_the_handheld_is_sound(handheld: tuple[list[enclosure.Part], Path]) -> None:
    assert list(enclosure.faults(*handheld)) == []


@needs_openscad
@pytest.mark.parametrize("model", ["desk", *enclosure.VARIANTS])
def test_the_other_models_are_sound(model: str, tmp_path: Path) -> None:
    assert list(enclosure.faults(*exported(model, tmp_path))) == []


@needs_openscad
@pytest.mark.parametrize(
    ("name", "change", "fault"),
    [
        ("panel", {"led": [7.5, 7.5, 1.6]}, "baffle overlaps panel"),
        ("piezo", {"piezo": [12.2, 18]}, "oled overlaps piezo"),
        ("usb_plug", {"usb_overhang": -2, "usb_plug": [20, 14, 8]}, "front overlaps usb_plug"),
        ("oled_view", {"oled_picture_shift": 4}, "front overlaps oled_view"),
    ],
)
def test_a_part_that_does_not_fit_is_named(
    handheld: tuple[list[enclosure.Part], Path],
    tmp_path: Path,
    name: str,
    change: enclosure.Sizes,
    fault: str,
) -> None:
    parts, folder = handheld
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    enclosure.export(name, change, tmp_path)
    assert fault in [found.split(" by ")[0] for found in enclosure.faults(parts, tmp_path)]


@needs_openscad
def test_an_openscad_error_stops_the_build(tmp_path: Path) -> None:
    with pytest.raises(UserError, match="model must be"):
        enclosure.read_model({"model": "pocket"}, tmp_path)
