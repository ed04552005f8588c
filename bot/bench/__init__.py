"""Benchmarks. Each figure is measured beside its baseline, in the same run."""

from msgspec import Struct


class Figure(Struct):
    ours: float
    baseline: float
    unit: str


Figures = dict[str, Figure]
