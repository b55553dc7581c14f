"""Reading what a canvas shows."""

import base64
import io

import numpy as np
from PIL import Image

VIOLET = [0x76, 0x4B, 0xDC]
INK = (0x1B, 0x22, 0x30)


def picture(canvas):
    """A canvas on white, as rows of (red, green, blue)."""
    _, encoded = canvas.evaluate("canvas => canvas.toDataURL()").split(",")
    image = Image.open(io.BytesIO(base64.b64decode(encoded)))
    white = Image.new("RGBA", image.size, "white")
    return np.array(Image.alpha_composite(white, image.convert("RGBA")), int)[..., :3]


def is_near(pixels, colour):
    return abs(pixels - colour).max(axis=-1) < 40


def eventually(lab, holds):
    """Layers are fetched when first needed, so the picture may come a moment after the text."""
    for _ in range(100):
        if holds():
            return
        lab.page.wait_for_timeout(50)
    assert holds()
