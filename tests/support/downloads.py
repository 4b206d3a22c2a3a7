"""Zips, as course sites and students make them."""

import io
import zipfile


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """The bytes of a zip. A name that ends in a slash is a folder."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def encrypted(files):
    """Only marked as such, since zipfile cannot encrypt."""
    data = bytearray(zipped(files))
    data[data.rindex(b"PK\x01\x02") + 8] |= 1  # the flags of the last file in the zip's index
    return bytes(data)
