"""Pictures to upload, drawn on the spot."""

import io

from PIL import Image, ImageDraw, ImageOps


def portrait(color):
    image = Image.new("RGBA", (240, 320))
    pen = ImageDraw.Draw(image)
    pen.ellipse((65, 20, 175, 150), fill=color)
    pen.ellipse((10, 160, 230, 520), fill=color)
    return _file(image)


def backdrop(size=(960, 540)):
    return _file(ImageOps.colorize(Image.linear_gradient("L").resize(size), "#1d2b4a", "#c98d6b"))


def _file(image):
    """As Playwright's `set_input_files` takes it."""
    saved = io.BytesIO()
    image.save(saved, "PNG")
    return {"name": "picture.png", "mimeType": "image/png", "buffer": saved.getvalue()}
