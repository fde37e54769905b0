"""python -m tests.fuzz.run TARGET SECONDS FOLDER: fuzzes one parser with atheris, and keeps each kind of find."""

import sys
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["condor_doctor"]):
    from tests.fuzz.targets import TARGETS


def main(name, seconds, folder):
    corpus = Path(folder, name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(TARGETS[name].seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)

    def attempt(data):
        try:
            TARGETS[name].parse(data)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            ours = next(
                frame
                for frame in reversed(frames)
                if "site-packages" not in frame.filename and "/lib/" not in frame.filename
            )
            find = Path(folder, f"{name}-{type(error).__name__}-{Path(ours.filename).stem}-{ours.lineno}")
            if not find.exists():
                print(f"FIND {find}: {error!r}"[:300], flush=True)
            if not find.exists() or len(data) < find.stat().st_size:
                find.write_bytes(data)

    limits = [f"-max_total_time={seconds}", "-timeout=30", "-rss_limit_mb=1500", "-max_len=12000"]
    atheris.Setup([sys.argv[0], *limits, f"-artifact_prefix={corpus}-", str(corpus)], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
