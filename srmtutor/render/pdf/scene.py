"""A figure's scene as the data that scene.typ inks."""

from srmtutor.render.layout.geometry import Point
from srmtutor.render.layout.typography import prose
from srmtutor.render.layout.vector.scene import Scene
from srmtutor.render.pdf.compiler import Data


def scene_data(scene: Scene) -> Data:
    """Describe a scene as Typst measures it: downward from its top left corner."""
    (left, bottom), (right, top) = scene.corners

    def moved(point: Point) -> Point:
        return round(point[0] - left, 2), round(top - point[1], 2)

    return {
        "kind": "figure",
        "width": right - left,
        "height": top - bottom,
        "strokes": [vars(each) | {"points": [*map(moved, each.points)]} for each in scene.strokes],
        "markers": [{"at": moved(point), "shape": shape} for point, shape in scene.markers],
        "labels": [
            vars(each) | {"at": moved(each.at), "text": prose(each.text)} for each in scene.labels
        ],
    }
