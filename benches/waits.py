#!/usr/bin/env python3
"""Time what a person waits for natively: each press in a real window, and each text command.

    xvfb-run -a -s '-screen 0 1280x720x24' benches/waits.py PROGRAM

A press is timed from the pointer's release to the first frame whose words have changed, before that
frame is drawn. Where the work goes on after that, its end is timed too. Each time is a median.
"""

import json
import math
import os
import queue
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

RUNS = 3
PATIENCE_SECONDS = 120
LARGE_BYTES = 50_000_000

Screen = dict[str, Any]
Times = dict[str, list[float]]


def words(screen: Screen) -> list[str]:
    labels = [button["label"] for button in screen["buttons"]]
    return [*labels, *screen["texts"], *screen["announcements"]]


def point(control: Screen, *action: str) -> None:
    left, top, width, height = control["rect"]
    place = [str(round(left + width / 2)), str(round(top + height / 2))]
    subprocess.check_call(["xdotool", "mousemove", *place, *action])


class Window:
    """The exhibit, driven by the pointer and read through `--narrate`."""

    def __init__(self, program: str, home: Path, times: Times, *flags: str) -> None:
        self.times = times
        self.screens: queue.Queue[tuple[float, Screen]] = queue.Queue()
        began = time.perf_counter()
        self.process = subprocess.Popen(
            [program, "--narrate", "--language", "en", *flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=home,
            env={**os.environ, "HOME": str(home)},
        )
        threading.Thread(target=self.listen, daemon=True).start()
        at, self.screen = self.screens.get(timeout=PATIENCE_SECONDS)
        self.launch_seconds = at - began

    def listen(self) -> None:
        for line in self.process.stdout or []:
            self.screens.put((time.perf_counter(), json.loads(line)))

    def catch_up(self) -> None:
        while not self.screens.empty():
            _, self.screen = self.screens.get()

    def until(self, holds: Callable[[Screen], bool]) -> float:
        at = time.perf_counter()
        while not holds(self.screen):
            at, self.screen = self.screens.get(timeout=PATIENCE_SECONDS)
        return at

    def button(self, label: str) -> Screen | None:
        ready = (button for button in self.screen["buttons"] if button["is_ready"])
        return next((it for it in ready if it["label"].startswith(label)), None)

    def press(self, label: str, name: str = "", done: str = "") -> None:
        self.catch_up()
        self.until(lambda _: self.button(label) is not None)
        # As long as a person takes to find it.
        time.sleep(1.5)
        self.catch_up()
        while not (self.button(label) or {})["visible"]:
            point(self.screen["scrollers"][0], "click", "--repeat", "10", "5")
            time.sleep(1.5)
            self.catch_up()
        point(self.button(label) or {}, "mousedown", "1")
        time.sleep(0.1)
        self.catch_up()
        before = words(self.screen)
        subprocess.check_call(["xdotool", "mouseup", "1"])
        began = time.perf_counter()
        answered = self.until(lambda screen: words(screen) != before)
        if name:
            self.times[name].append(answered - began)
        if done:
            ended = self.until(lambda screen: done in "\n".join(words(screen)))
            self.times[f"{name}, to its end"].append(ended - began)

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()


def visit(program: str, home: Path, times: Times) -> None:
    window = Window(program, home, times)
    times["launch"].append(window.launch_seconds)
    for page in ["How it works", "Scoring"]:
        window.press(page, page)
        window.press("Close")
    window.press("Language")
    window.press("Deutsch", "a change of language")
    window.press("Sprache")
    window.press("English")
    window.press("Funds are safe", "a claim")
    window.press("More", "More")
    window.press("Look inside", "Look inside")
    window.press("Close")
    window.press("More")
    window.press("Save the chart", "saving the Desk's sheet", "Saved as")
    window.press("Examiner", "Be the examiner")
    window.press("Chair", "the Chair")
    window.close()
    window = Window(program, home, times, "--edition", "myths")
    times["launch, in another edition"].append(window.launch_seconds)
    window.close()
    window = Window(program, home, times, "--sensor", "large.csv")
    window.press("I agree", "opening a 50 MB recording")
    window.press("Score it all", "scoring a 50 MB recording", "Save the")
    window.press("Save the", "saving the Chair's sheet", "Saved as")
    window.close()


def write_recording(path: Path, size: int) -> None:
    """A made-up sitter's pulse and skin, at 100 rows a second."""
    noise, phase, row = random.Random(1962), 0.0, 0
    with path.open("w") as file:
        size -= file.write("time,ppg,eda\n")
        while size > 0:
            seconds = row / 100
            phase += (1.2 + 0.06 * math.sin(1.5 * seconds)) / 100
            pulse = math.sin(math.pi * (phase % 1) ** 0.6) ** 4 + noise.gauss(0, 0.01)
            skin = 4 + 0.2 * math.sin(seconds / 9)
            size -= file.write(f"{seconds:.2f},{pulse:.4f},{skin:.4f}\n")
            row += 1


def run_commands(program: str, home: Path, times: Times) -> None:
    for command in [
        ["examine", "The moon is cheese"],
        ["sheet", "The moon is cheese", "--out", "sheet.png"],
        ["shares"],
        ["config", "--example"],
        ["config", "--check", "kiosk.toml"],
        ["analyze", "small.csv"],
        ["analyze", "small.csv", "--sheet", "sitting.png"],
        ["analyze", "large.csv", "--json"],
    ]:
        began = time.perf_counter()
        subprocess.run([program, *command], cwd=home, capture_output=True, check=True)
        times[" ".join(command)].append(time.perf_counter() - began)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    program = str(Path(sys.argv[1]).resolve())
    times: Times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        write_recording(home / "small.csv", LARGE_BYTES // 100)
        write_recording(home / "large.csv", LARGE_BYTES)
        example = subprocess.check_output([program, "config", "--example"])
        (home / "kiosk.toml").write_bytes(example)
        for _ in range(RUNS):
            visit(program, home, times)
            run_commands(program, home, times)
            for picture in home.glob("*.png"):
                picture.unlink()
    for name, seconds in times.items():
        print(f"{1000 * statistics.median(seconds):8.0f} ms  {name}")


if __name__ == "__main__":
    main()
