"""A report's size, and the CPU time that Chromium takes to answer each kind of choice in it."""

import argparse
import shutil
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

ADDRESSES = """({
  group: groupings.flatMap((grouping) => grouping.groups.slice(0, 2).map(toGroup)).map(address),
  concept: askedItems.slice(0, 10).map((item) => address(toItem(item))),
  type: [...data.types, undefined].map((type) => address({ type })),
  language: Object.keys(data.wording).map((lang) => address({ lang })),
})"""
QUERIES = ("e", "exc", "trabajo en equipo")  # The first also builds the index.
TYPE = """(value) =>
  Object.assign(document.querySelector("input"), { value }).dispatchEvent(new Event("input"))"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    report = parser.parse_args().report.resolve()
    print(f"{report.stat().st_size / 1e6:.1f} MB")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(report.as_uri())
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy():
            page.evaluate(PAINTED)
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

        def measure(name, script, values):
            times = []
            for value in values:
                start = busy()
                page.evaluate(script, value)
                times.append(busy() - start)
            print(f"{name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")

        for name, addresses in page.evaluate(ADDRESSES).items():
            measure(name, "(hash) => { location.hash = hash; }", addresses)
        measure("search", TYPE, QUERIES)


if __name__ == "__main__":
    main()
