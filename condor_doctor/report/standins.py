"""What stands in for each name. It is kept on this computer alone, so that every report uses the same ones."""

from pathlib import Path

import msgspec

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import replacing, settings_folder
from condor_doctor.common.versioned_json import DAMAGE, decode_stored

FORMAT = 1


class StandIns(msgspec.Struct):
    format: int = FORMAT
    words: list[str] = []  # the user's own
    names: dict[str, str] = {}
    addresses: dict[str, str] = {}  # by the part of an address that changes

    @staticmethod
    def path() -> Path:
        return settings_folder() / "stand-ins.json"

    @staticmethod
    def load() -> "StandIns":
        path = StandIns.path()
        try:
            return decode_stored(path.read_bytes(), StandIns, FORMAT, path)
        except FileNotFoundError:
            return StandIns()
        except DAMAGE as error:
            raise InputError(f"{path} is damaged ({error}); move it away to start with new stand-ins") from None

    @staticmethod
    def set_words(words: list[str]) -> None:
        if (stored := StandIns.load()).words != words:
            stored.words = words
            stored.save()

    def save(self) -> None:
        try:
            settings_folder().mkdir(parents=True, exist_ok=True)
            with replacing(self.path()) as stream:
                stream.write(msgspec.json.format(msgspec.json.encode(self)))
        except OSError as error:
            raise InputError(f"The stand-ins cannot be kept in {self.path()}: {error.strerror}") from None
