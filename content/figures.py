"""Questions' pictures, named by the hash of their bytes, so a version's figure never changes."""

import hashlib
import io

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils.translation import gettext as _
from PIL import Image

from content.errors import InputError

# No SVG: it can carry script.
_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "GIF": "gif", "WEBP": "webp"}


def name_figure(data: bytes) -> str:
    """Check a picture and return the name it would be stored under, storing nothing."""
    if len(data) > settings.TENQUIZ_FIGURE_BYTES:
        limit = f"{settings.TENQUIZ_FIGURE_BYTES / 1e6:g}"
        raise InputError(_("The figure is larger than %s MB.") % limit)
    try:
        with Image.open(io.BytesIO(data), formats=list(_SUFFIXES)) as image:
            image.verify()
            # Some cameras' JPEGs are reported as MPO.
            suffix = _SUFFIXES.get(image.format or "", "jpg")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise InputError(_("The figure is not a readable PNG, JPEG, GIF or WebP image.")) from None
    return f"{hashlib.sha256(data).hexdigest()}.{suffix}"


def store_figure(data: bytes) -> str:
    name = name_figure(data)
    if not default_storage.exists(f"figures/{name}"):
        default_storage.save(f"figures/{name}", ContentFile(data))
    return name


def read_figure(name: str) -> bytes | None:
    try:
        with default_storage.open(f"figures/{name}") as file:
            return bytes(file.read())
    except FileNotFoundError:
        return None
