"""Makes a class of notebooks to time: all different, about 100 kB each, and half of them wrong."""

import base64
import csv
import json
import random
import re
from pathlib import Path

SUBMISSIONS = Path(__file__).parent.parent / "tests" / "submissions"
EXPLORING = [
    "import matplotlib.pyplot as plt\n%matplotlib inline",
    'data = np.loadtxt("data/houses.txt", delimiter=",")\nsizes, costs = data[:, :-1], data[:, -1]\nprint(sizes.shape)',
    "fig, ax = plt.subplots(1, 4, figsize=(12, 3), sharey=True)\nfor i in range(len(ax)):\n"
    '    ax[i].scatter(sizes[:, i], costs)\n    ax[i].set_xlabel(f"feature {i}")\nplt.show()',
    "trial_w = np.zeros(sizes.shape[1])\nprint(compute_cost(sizes, costs, trial_w, 0.0))",
    "for trial_rate in (0.001, 0.01, 0.1):\n"
    "    run = gradient_descent(sizes, costs, trial_w, 0.0, trial_rate, 1000, compute_cost, compute_gradient)\n"
    "    plt.plot(run[2], label=str(trial_rate))\nplt.legend()\nplt.show()",
]


def scripts(group: str) -> list[str]:
    """The many-features scripts of one group of the test submissions."""
    found = []
    for table in sorted(SUBMISSIONS.glob("*/expected.tsv")):
        for row in csv.DictReader(table.read_text().splitlines(), delimiter="\t"):
            if row["assignment"] == "many-features" and re.fullmatch(rf"{group}/.*\.py", row["file"]):
                found.append((table.parent / row["file"]).read_text(encoding="utf-8"))
    return found


def notebook(script: str, rng: random.Random, kilobytes: int = 100) -> str:
    tag = rng.getrandbits(32)
    script = f"# grader assignment: many-features\n{script}"
    script = re.sub(r"\b(total|errors|err|dj_dw|dj_db|J_history|X_norm)\b(?!=)", rf"\1_{tag:x}", script)
    cells: list[dict[str, object]] = []
    for index, source in enumerate([*re.split(r"\n\n+(?=def )", script), *EXPLORING]):
        prose = f"## Step {index}\n\n" + f"What I tried here, for run {tag}, and what came of it. " * 6
        cells.append({"cell_type": "markdown", "id": f"m{index}", "metadata": {}, "source": prose})
        png = base64.b64encode(rng.randbytes(kilobytes * 340)).decode() if "plt.show" in source[-12:] else None
        outputs = [{"output_type": "display_data", "metadata": {}, "data": {"image/png": png}}] if png else []
        code = {"cell_type": "code", "id": f"c{index}", "metadata": {}, "execution_count": index + 1}
        cells.append(code | {"source": source.splitlines(keepends=True), "outputs": outputs})
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return json.dumps(
        {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}, indent=1
    )


def write_class(folder: Path, students: int, kilobytes: int = 100) -> None:
    rng = random.Random(0)
    pools = scripts("right"), scripts("mistakes")
    folder.mkdir(parents=True)
    for number in range(students):
        text = notebook(rng.choice(pools[number % 2]), rng, kilobytes)
        (folder / f"s{number:05}.ipynb").write_text(text, encoding="utf-8")
