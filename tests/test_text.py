import codecs

import pytest

from condor_doctor.common.errors import InputError
from condor_doctor.common.text import decode, decode_chunks, decode_editable, encoding_name

WORDS = "LOG = C:\\Größe\\ログ\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_the_mark_decides_whatever_is_named(encoding):
    data = ("\ufeff" + WORDS).encode(encoding)
    assert decode(data, "windows-1251") == WORDS
    assert "".join(decode_chunks(data[at : at + 1] for at in range(len(data)))[0]) == WORDS


def test_without_a_mark_it_is_utf8_unless_named():
    assert decode("Größe".encode()) == "Größe"
    assert decode("Größe".encode("cp850")) == "Gr\ufffd\ufffde"
    assert decode("Größe".encode("cp850"), "CP850") == "Größe"
    assert decode("ログ".encode("shift_jis"), "sjis") == "ログ"


@pytest.mark.parametrize(
    "data",
    [
        b"",
        WORDS.encode(),
        codecs.BOM_UTF8 + WORDS.encode(),
        WORDS.encode("utf-16"),
        codecs.BOM_UTF16_BE + WORDS.encode("utf-16-be"),
        WORDS.encode("utf-16-le"),
        "# 設定ファイルの説明、表示\r\n".encode("shift_jis"),
        bytes(range(256)),
    ],
)
def test_what_is_not_edited_comes_back_to_the_byte(data):
    file = decode_editable(data)
    assert file.encode(file.text) == data
    assert file.text.encode().decode() == file.text


def test_an_edit_leaves_the_other_bytes_alone():
    file = decode_editable("# Größe\nA = 1\n".encode("cp1252"))
    assert not file.fits
    assert file.encode(file.text.replace("1", "2")) == "# Größe\nA = 2\n".encode("cp1252")


@pytest.mark.parametrize("label", ["klingon", "", "cp99999", "zlib", "iso-2022-kr"])
def test_an_unknown_name_is_refused_with_examples(label):
    with pytest.raises(InputError, match="windows-1252"):
        encoding_name(label)
