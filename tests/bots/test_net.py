import struct
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from innovation_nb.bots.net import ONE, STEPS, WHOLE, Head, Net, read_net

ROOT = Path(__file__).parents[2]


def test_packed_rows_give_what_the_formula_does():
    random, units = Random(1), 7
    table = {name: [random.randint(-900, 900) for _ in range(units + 2)] for name in "abcdef"}
    outputs = [[random.randint(-600, 600) for _ in range(units)] for _ in range(2)]
    numbers = [weight for row in table.values() for weight in row]
    net = read_net(Net(list(table), outputs, struct.pack(f"<{len(numbers)}h", *numbers)).to_bytes())
    for head in range(2):
        judge = Head(net, lambda feature: [feature, ("never met", WHOLE)], head)
        for _ in range(50):
            features = [(name, random.randint(-20, 20)) for name in random.sample(list(table), 4)]
            sums = [
                sum(table[name][column] / STEPS * amount / WHOLE for name, amount in features)
                for column in range(units + 2)
            ]
            hidden = sum(max(0, sums[unit]) * outputs[head][unit] / STEPS for unit in range(units))
            assert judge.value(features) / ONE == pytest.approx(
                hidden + sums[units + head], abs=1e-3
            )


def test_the_trainer_learns_what_no_sum_can(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from training.learner import Course, Episode, Learner

    def parts(feature):
        return [(str(feature), WHOLE)]

    # The reward comes a step later, and is 1 where the two features differ.
    pairs = [(a, b) for a in (0, 1) for b in (0, 1)]
    games = [Episode([[a, b + 2], [a, b + 2, 4]], [0, float(a != b)]) for a, b in pairs]
    learner = Learner(Course(parts, None, False, 0, 0, 0, batch=8, averaging=0.1), seed=0)
    played = learner.encode(games * 10)
    for _ in range(60):
        learner.learn([played], 0.01)
    head = Head(learner.net(), parts)
    assert [head.value([a, b + 2]) / ONE for a, b in pairs] == pytest.approx([0, 1, 1, 0], abs=0.1)


@pytest.mark.slow
def test_the_command_trains_the_card_game(tmp_path):
    start, out = ROOT / "innovation_nb/bots/weights/cards.gz", tmp_path / "cards.gz"
    command = [sys.executable, "-m", "training", "cards", "--games", "2", "--rates", "0.5", "0.5"]
    subprocess.run([*command, "--resume", start, "--out", out], cwd=ROOT, check=True)
    before, after = read_net(start.read_bytes()), read_net(out.read_bytes())
    assert after.table != before.table
    assert set(before.places) <= set(after.places)
