"""Make and check the case: `python -m codebreaker_host.builders.enclosure`."""

import argparse
import json
import os
import shutil
import sys
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy as np
import trimesh
from manifold3d import Manifold, Mesh  # type: ignore[import-not-found, unused-ignore]
from PIL import Image, ImageChops, ImageDraw, ImageFont

from codebreaker_host.support.errors import UserError

from .openscad import Model, Part, Sizes, export, openscad, read_model

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "enclosure" / "build"
PICTURE = ROOT / "docs" / "images" / "enclosure.png"
MODELS = ("handheld", "desk")
VARIANTS = ("battery", "kiosk")  # the handheld with a battery, and the desk with a 2.42-inch OLED

# An STL rounds to six digits, so parts that only touch can seem to share a sliver.
TOUCHING_MM3 = 0.01


def solid(stl: Path) -> Manifold | None:
    """None unless the surface is closed and faces outwards."""
    mesh = trimesh.load_mesh(stl)
    if not mesh.is_volume:
        return None
    return Manifold(Mesh(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32)))


def _imported(stl: Path) -> str:
    return f"import({json.dumps(stl.resolve().as_posix(), ensure_ascii=False)}, convexity = 20);"


def faults(parts: list[Part], folder: Path) -> Iterator[str]:
    """What is wrong with the parts that were exported into the folder."""
    bodies = {}
    for part in parts:
        body = solid(folder / f"{part.name}.stl")
        if body is None:
            yield f"{part.name} is not watertight"
            continue
        bodies[part.name] = body
        if part.turn_to_print and (pieces := len(body.decompose())) > 1:
            yield f"{part.name} falls into {pieces} pieces"
    for first, second in combinations(bodies, 2):
        if (volume := (bodies[first] ^ bodies[second]).volume()) > TOUCHING_MM3:
            yield f"{first} overlaps {second} by {volume:.2f} mm3"


def lay_on_bed(part: Part, folder: Path) -> "trimesh.Trimesh":
    mesh = trimesh.load_mesh(folder / f"{part.name}.stl")
    mesh.apply_transform(trimesh.transformations.euler_matrix(*np.radians(part.turn_to_print)))
    mesh.apply_translation(-mesh.bounds[0])
    return mesh


def render(model: Model, folder: Path, camera: str, exploded: bool = False) -> Image.Image:
    scene, png = folder / "scene.scad", folder / "scene.png"
    scene.write_text(
        "\n".join(
            f"rotate([{model.tilt}, 0, 0]) translate([0, 0, {part.lift if exploded else 0}]) "
            f'color("{part.colour}") {_imported(folder / f"{part.name}.stl")}'
            for part in model.parts
        )
    )
    headless = sys.platform == "linux" and not os.environ.get("DISPLAY")
    if headless and not shutil.which("xvfb-run"):
        raise SystemExit("The picture needs a display or xvfb-run. --no-picture leaves it out.")
    options = ("--imgsize=2000,2000", "--viewall", "--autocenter", "--colorscheme=Nature")
    launcher = ("xvfb-run", "-a") if headless else ()
    openscad(scene, png, *options, f"--camera=0,0,0,{camera},500", launcher=launcher)
    view = Image.open(png).convert("RGB")
    backdrop = Image.new("RGB", view.size, view.getpixel((0, 0)))
    return view.crop(ImageChops.difference(view, backdrop).getbbox())


def compose(views: dict[str, Image.Image]) -> Image.Image:
    """The views side by side, each above its caption."""
    cell, margin = 520, 20
    backdrop = next(iter(views.values())).getpixel((0, 0))
    sheet = Image.new("RGB", (cell * len(views), cell + 2 * margin), backdrop)
    font = ImageFont.load_default(20)
    for index, (caption, view) in enumerate(views.items()):
        view.thumbnail((cell - 2 * margin,) * 2, Image.Resampling.LANCZOS)
        middle = cell * index + cell // 2
        sheet.paste(view, (middle - view.width // 2, (cell - view.height) // 2))
        ImageDraw.Draw(sheet).text((middle, cell + 10), caption, "black", font, anchor="mm")
    return sheet


def build(name: str) -> Model:
    sizes: Sizes = {"model": name}
    folder = BUILD / "assembled" / name
    for stale in BUILD.glob(f"{name}-*.stl"):
        stale.unlink()
    model = read_model(sizes, folder)
    print(f"{name}: checking {len(model.parts)} parts", flush=True)
    for part in model.parts:
        export(part.name, sizes, folder)
    if found := list(faults(model.parts, folder)):
        raise SystemExit("\n".join(f"{name}: {fault}" for fault in found))
    for part in model.parts:
        if part.turn_to_print:
            mesh = lay_on_bed(part, folder)
            stl = BUILD / f"{name}-{part.name}.stl"
            mesh.export(stl)
            extents = " x ".join(f"{extent:.1f}" for extent in mesh.extents)
            print(f"  {stl.relative_to(ROOT)}: {extents} mm, {mesh.volume / 1000:.1f} cm3")
    print(f"{name}: all watertight, and none overlaps another", flush=True)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MODELS + VARIANTS, help="make one model, and no picture")
    parser.add_argument("--no-picture", action="store_true")
    options = parser.parse_args()
    if not shutil.which("openscad"):
        raise SystemExit("Install OpenSCAD (openscad.org) and put `openscad` on the PATH.")
    names = [options.only] if options.only else MODELS + VARIANTS
    models = {name: build(name) for name in names}
    if not (options.only or options.no_picture):
        folder = BUILD / "assembled"
        views = {
            "Handheld, 8 x 8": render(models["handheld"], folder / "handheld", "28,0,15"),
            "Its parts, with a battery": render(
                models["battery"], folder / "battery", "68,0,62", exploded=True
            ),
            "Desk stand, 16 x 16": render(models["desk"], folder / "desk", "74,0,52"),
            "With a 2.42-inch OLED": render(models["kiosk"], folder / "kiosk", "74,0,52"),
        }
        compose(views).quantize(dither=Image.Dither.NONE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
