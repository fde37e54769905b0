"""What the window remembers between runs. docs/formats.md describes the file."""

from contextlib import suppress
from pathlib import Path

import msgspec

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import replacing, settings_folder
from condor_doctor.common.versioned_json import DAMAGE, decode_stored

FORMAT = 1
_MOST_RECENT = 6


class Settings(msgspec.Struct):
    format: int = FORMAT
    theme: str = "system"
    recent: list[str] = []
    layout: dict[str, str] = {}

    @staticmethod
    def load() -> "Settings":
        path = settings_folder() / "settings.json"
        try:
            data = path.read_bytes()
            with suppress(*DAMAGE):
                return msgspec.json.decode(data, type=Settings)  # a newer release's too, where it still fits
            return decode_stored(data, Settings, FORMAT, path)
        except OSError:
            return Settings()
        except InputError:
            return Settings(format=FORMAT + 1)
        except DAMAGE:
            with suppress(OSError):
                path.replace(path.with_suffix(".damaged"))  # kept, so that nothing is lost to the next save
            return Settings()

    @property
    def last_folder(self) -> Path:
        return Path(self.recent[0]).parent if self.recent else Path.home()

    def remember(self, paths: list[str]) -> None:
        self.recent = list(dict.fromkeys(paths + self.recent))[:_MOST_RECENT]
        self.save()

    def save(self) -> None:
        """A newer release's file is left as it is."""
        if self.format <= FORMAT:
            with suppress(OSError):
                settings_folder().mkdir(parents=True, exist_ok=True)
                with replacing(settings_folder() / "settings.json") as stream:
                    stream.write(msgspec.json.format(msgspec.json.encode(self)))
