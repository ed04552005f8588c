"""Benchmarks. Each figure is measured beside its baseline, in the same run."""

from msgspec import Struct


class Figure(Struct):
    ours: float
    baseline: float
    unit: str

    def __str__(self) -> str:
        ratio = self.ours / self.baseline
        times = f"1/{1 / ratio:.1f} of it" if 0 < ratio < 0.5 else f"{ratio:.2f} times"
        return f"{self.ours:g} {self.unit}, against {self.baseline:g} ({times})"


Figures = dict[str, Figure]
