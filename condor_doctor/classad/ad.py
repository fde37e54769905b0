"""One ad. Its attributes stay text until they are needed."""

from collections.abc import Mapping

from condor_doctor.classad.syntax import Node, tree_of


class Ad:
    """`texts` and `names` are by name in small letters. `time` is its moment, in seconds since 1970."""

    __slots__ = ("names", "old", "texts", "time")

    def __init__(self, texts: dict[str, str], names: dict[str, str], old: bool, time: int | None = None) -> None:
        self.texts = texts
        self.names = names
        self.old = old
        self.time = time

    @staticmethod
    def of(attributes: Mapping[str, str], *, old: bool = False, time: int | None = None) -> "Ad":
        keys = list(map(str.lower, attributes))
        return Ad(
            dict(zip(keys, attributes.values(), strict=True)), dict(zip(keys, attributes, strict=True)), old, time
        )

    def get(self, key: str) -> str | None:
        """The evaluator reads an ad through this and `moment` alone."""
        return self.texts.get(key)

    def moment(self) -> int | None:
        return self.time

    def __contains__(self, name: str) -> bool:
        return self.get(name.lower()) is not None

    def text(self, name: str) -> str | None:
        """The expression as it is written."""
        return self.get(name.lower())

    def tree(self, name: str) -> Node | None:
        text = self.get(name.lower())
        return None if text is None else tree_of(text, self.old)

    def changed(self, attributes: Mapping[str, str]) -> "Ad":
        more = Ad.of(attributes)
        return Ad(self.texts | more.texts, more.names | self.names, self.old, self.time)
