"""`jobtopics analyze` from start to finish: on `eures` beside spaCy's `ner`, and on many generated ads."""

import datetime
import filecmp
import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
import spacy
from threadpoolctl import threadpool_limits

from spacy_jobtopics.corpora.published import EURES, read_eures

from . import harness
from .spacy_ner import ONE_THREAD

STEP = 10_000


def generate(rows, count, path):
    """Ads from a word chain over the real ads of one occupation, with new words and 5% reposts mixed in."""
    random = np.random.default_rng(0)
    texts = [row["descripcion"].split() or ["."] for row in rows]
    lengths = np.array([len(text) for text in texts])
    words = np.array([word for text in texts for word in text], object)
    starts, last = np.cumsum(lengths) - lengths, np.zeros(len(words), bool)
    last[np.cumsum(lengths) - 1] = True
    codes = {}
    states = np.array(
        [
            codes.setdefault((row["ocupacion"], word), len(codes))
            for row, text in zip(rows, texts, strict=True)
            for word in text
        ]
    )
    alike, sizes = np.argsort(states, kind="stable"), np.bincount(states)
    firsts = np.cumsum(sizes) - sizes
    with path.open("w", encoding="utf-8") as file:
        for first in range(0, count, STEP):
            seeds = random.integers(len(rows), size=min(STEP, count - first))
            chain = [starts[seeds]]
            for _ in range(min(lengths.max(), 400)):
                state = states[chain[-1]]
                place = alike[firsts[state] + random.integers(sizes[state])]
                chain.append(np.where(last[place], starts[seeds], place + 1))
            chain, ad = np.array(chain).T, None
            for number, seed in enumerate(seeds):
                if ad is None or random.random() > 0.05:
                    text = words[chain[number, : lengths[seed]]].tolist()
                    name = "".join(chr(97 + int(digit)) for digit in str(random.integers(10**7)))
                    text.insert(random.integers(len(text)), name)
                    day = datetime.date(2025, 1, 1) + datetime.timedelta(int(random.integers(365)))
                    ad = {"title": rows[seed]["titulo"], "description": " ".join(text), "date": str(day)}
                    ad["province"] = rows[seed]["provincia"]
                file.write(json.dumps({"id": f"ad-{first + number}", **ad}, ensure_ascii=False) + "\n")


def measure(*arguments):
    """Wall seconds, CPU seconds and the peak memory in MB of the command and its workers together."""
    start, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "spacy_jobtopics", "analyze", *map(str, arguments)]
    environment = {**os.environ, **ONE_THREAD, "TQDM_DISABLE": "1"}
    process = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
        time.sleep(0.1)
    _, status, usage = ended
    if status:
        raise RuntimeError(f"Failed: {' '.join(command)}")
    return (
        time.perf_counter() - start,
        usage.ru_utime + usage.ru_stime,
        max(peak / 2**20, usage.ru_maxrss / 1024),
    )


def tagging_time(rows, model):
    """Wall and CPU seconds of tagging alone. Untrained, the default network has the same work to do."""
    if model:
        nlp = spacy.load(model)
    else:
        from spacy.cli.init_config import init_config

        nlp = spacy.util.load_model_from_config(init_config(lang="es", pipeline=["ner"]), auto_fill=True)
        for label in ("FUN", "REQ", "CARR"):
            nlp.get_pipe("ner").add_label(label)
        nlp.initialize()
    texts = [f"{row['titulo']}\n{row['descripcion']}" for row in rows]
    list(nlp.pipe(texts[:50]))
    wall, cpu = time.perf_counter(), time.process_time()
    with threadpool_limits(1):
        for _ in nlp.pipe(texts, batch_size=64):
            pass
    return time.perf_counter() - wall, time.process_time() - cpu


def main():
    parser = harness.parser(__doc__)
    parser.add_argument(
        "--ads", type=int, nargs="*", default=[10_000, 100_000], help="add 1000000 for the full test"
    )
    parser.add_argument("--jobs", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--ner", type=Path, help="a trained spaCy ner; by default an untrained one is timed")
    parser.add_argument("--no-eures", action="store_true")
    parser.add_argument("--quick", action="store_true", help="2,000 generated ads only")
    options = parser.parse_args()
    rows = read_eures(options.corpora)
    harness.header("Run", "Wall, s", "CPU, s", "Peak memory, MB", "Report, MB", "Ratio")

    def show(name, figures, output, ratio=""):
        size = (output / "report.html").stat().st_size / 1e6
        harness.row(name, *figures[:2], f"{figures[2]:,.0f}", size, ratio)

    with TemporaryDirectory() as scratch:
        folder, ads = Path(scratch), Path(scratch) / "ads.jsonl"
        generate(rows, 500, ads)
        measure(ads, "--output", folder / "warm-up")
        if not (options.quick or options.no_eures):
            wall, cpu = tagging_time(rows, options.ner)
            harness.row("spaCy `ner`, tagging `eures` only", wall, cpu, "", "", "")
            for name, arguments in (
                ("20 topics, Spanish", ("--topics", 20, "--lang", "es")),
                ("defaults", ()),
            ):
                figures = measure(options.corpora / EURES, "--output", folder / "eures", *arguments)
                show(
                    f"`eures`, {name}", figures, folder / "eures", f"{figures[0] / wall:.2f} of `ner`'s time"
                )
        earlier = None
        for count in [2000] if options.quick else options.ads:
            generate(rows, count, ads)
            for jobs in options.jobs:
                output = folder / str(jobs)
                figures = measure(ads, "--output", output, "--group-by", "province", "--jobs", jobs)
                if jobs == options.jobs[0]:
                    ratio = f"{figures[0] / earlier[1]:.1f}x the time of {earlier[0]:,}" if earlier else ""
                    earlier, reference = (count, figures[0]), output
                else:
                    same = all(
                        filecmp.cmp(path, output / path.name, shallow=False) for path in reference.iterdir()
                    )
                    ratio = f"{earlier[1] / figures[0]:.2f}x as fast, {'same' if same else 'DIFFERENT'} files"
                show(f"{count:,} ads, {jobs} worker{'s' * (jobs > 1)}", figures, output, ratio)


if __name__ == "__main__":
    main()
