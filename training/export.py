"""Writes the average strategy in the format that ``engine.players.blueprint`` reads."""

from zipfile import ZIP_LZMA, ZipFile, ZipInfo

import numpy as np

from engine.players.buckets import rough
from engine.players.tree import FIRST_STAGES, Stage, turns
from training.cfr import STEPS

RAREST_TURN = 3.0
"""In hands over the whole run. A turn met less often is noise, and plays as its rough bucket."""
RAREST_STEP = 0.01
"""Steps taken less often than this are left over from early iterations."""


def write(tables, iterations, path):
    one_hand = iterations**2  # the weight of a card that is met in the last iteration
    with ZipFile(path, "w") as archive:
        for start, stage in zip(tables.start, Stage, strict=True):
            if stage is Stage.LAST:  # solved at the table instead
                continue
            rows = np.flatnonzero(start)
            sums = tables.entries[start[rows, None] + np.arange(turns(stage)), STEPS:] / one_hand
            if stage not in FIRST_STAGES:
                rows, sums = _with_rough_rows(rows, sums)
            sums *= sums >= RAREST_STEP * sums.sum(axis=2, keepdims=True)
            top = sums.max(axis=2, keepdims=True).clip(1e-30)
            parts = np.rint(15 * np.sqrt(sums / top)).astype(np.uint8)
            members = {
                "rows": np.diff(rows, prepend=0).astype(np.uint32),
                "mixes": parts[..., ::2] * 16 + parts[..., 1::2],
            }
            for name, member in members.items():  # undated, so that a seed gives the same bytes
                archive.writestr(ZipInfo(f"{stage}/{name}"), member.tobytes(), ZIP_LZMA)


def _with_rough_rows(rows, sums):
    rough_rows, belongs_to = np.unique(2 * rough(rows // 2) + rows % 2, return_inverse=True)
    rough_sums = np.zeros((len(rough_rows), *sums.shape[1:]))
    np.add.at(rough_sums, belongs_to, sums)
    sums = sums * (sums.sum(axis=2, keepdims=True) >= RAREST_TURN)
    rows, sums = np.concatenate([rows, rough_rows]), np.concatenate([sums, rough_sums])
    order = np.argsort(rows)
    kept = order[sums[order].any(axis=(1, 2))]
    return rows[kept], sums[kept]
