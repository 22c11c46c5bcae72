"""Makes image files like a phone's, and looks into those that are served."""

import io
import json
import random
import subprocess
from functools import cache

from PIL import ExifTags, Image

CAMERA = "Testcam"


def encoded(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def plain(kind="JPEG", colour="teal", size=(60, 40)):
    return encoded(Image.new("RGB", size, colour), kind)


@cache
def vast():
    """A small file of 144 megapixels."""
    return encoded(Image.new("1", (12_000, 12_000)), "PNG")


def from_phone(seed=0, kind="JPEG", size=(4032, 3024), sideways=False):
    """A busy picture with a camera's name and position. The top left of its pixels is red."""
    dice = random.Random(seed)
    coarse = (size[0] // 10, size[1] // 10)
    image = Image.frombytes("RGB", coarse, dice.randbytes(3 * coarse[0] * coarse[1])).resize(size)
    image.paste("red", (0, 0, size[0] // 4, size[1] // 4))
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = CAMERA
    exif[ExifTags.Base.Orientation] = 6 if sideways else 1
    exif.get_ifd(ExifTags.IFD.GPSInfo).update(
        {1: "N", 2: (54.0, 29.0, 10.0), 3: "W", 4: (0.0, 36.0, 48.0)}
    )
    return encoded(image, kind, exif=exif, quality=95)


def opened(content):
    return Image.open(io.BytesIO(content))


def camera_data(content):
    """The names of the tags that exiftool finds of a camera and of a position."""
    found = subprocess.run(
        ["exiftool", "-json", "-"], input=content, capture_output=True, check=True
    )
    return {name for name in json.loads(found.stdout)[0] if "GPS" in name or name == "Make"}
