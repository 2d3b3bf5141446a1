# SPDX-License-Identifier: LGPL-2.1-or-later
"""Writes PNGs of any depth and colour type by hand, and reads them with Cairo."""

import io
import struct
import zlib
from collections.abc import Sequence

import cairo
import numpy
from numpy.typing import NDArray

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6

# The first column and row of each pass of an interlaced picture, and their steps.
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]


def chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def header(width: int, height: int, depth: int = 8, color_type: int = RGBA, interlaced: bool = False) -> bytes:
    fields = struct.pack(">IIBBBBB", width, height, depth, color_type, 0, 0, interlaced)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", fields)


def pack_row(samples: NDArray[numpy.int64], depth: int) -> bytes:
    bits = samples.reshape(-1, 1) >> numpy.arange(depth)[::-1] & 1
    return b"\0" + numpy.packbits(bits).tobytes()


def encode(samples: NDArray[numpy.int64], depth: int = 8, color_type: int = RGBA, interlaced: bool = False,
           chunks: Sequence[bytes] = ()) -> bytes:
    """`samples` is indexed by row, column and channel."""
    passes = [samples[y::down, x::across] for x, y, across, down in ADAM7] if interlaced else [samples]
    rows = b"".join(pack_row(row, depth) for part in passes if part.size for row in part)
    start = header(samples.shape[1], samples.shape[0], depth, color_type, interlaced)
    return start + b"".join(chunks) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def decode(data: bytes) -> NDArray[numpy.int64]:
    """Premultiplied red, green, blue and alpha."""
    surface = cairo.ImageSurface.create_from_png(io.BytesIO(data))
    pixels = numpy.frombuffer(surface.get_data(), numpy.uint32).reshape(surface.get_height(), -1, 1)
    return pixels.astype(numpy.int64) >> numpy.array([16, 8, 0, 24]) & 255
