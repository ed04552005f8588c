from tests.process.rig import Rig
from tests.process.soak import FAULTS, Soak


async def test_a_short_soak_loses_repeats_and_leaks_nothing(tmp_path):
    async with Rig.up(tmp_path) as rig:
        soak = Soak(rig, seed=1, hurry=True)
        wrong = await soak.run(["nightfighter"] * 5 + ["battle-of-britain"], len(FAULTS), 6, 3)
    assert wrong == []
    assert set(soak.injected) == set(FAULTS)
