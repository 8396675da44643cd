import io

import pytest

from parlour.core.text import decoded_lines
from tests.support.processes import run


def test_utf_8_is_read_with_or_without_its_mark_and_with_any_line_ends():
    saved = "\ufeffŁukasz\r\nZoë\r\r\ufeff🙂\u2028\n".encode()
    assert list(decoded_lines(io.BytesIO(saved))) == ["Łukasz", "Zoë", "", "🙂\u2028"]


@pytest.mark.parametrize(
    ("saved", "line"),
    [
        ("a1a5\nŁukasz".encode("cp1250"), 2),
        ("Zoë".encode("cp1252"), 1),
        (b"\n\n\xffo\xc3\xab", 3),
        ("Zoë".encode()[:-1], 1),
        *(("a1a5".encode(encoding), 1) for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")),
    ],
)
def test_other_bytes_are_refused_with_their_line_and_the_cure(saved, line):
    with pytest.raises(ValueError, match=rf"Line {line} is not UTF-8 text\. Save the file as UTF-8"):
        list(decoded_lines(io.BytesIO(saved)))


def test_an_export_with_a_damaged_byte_is_not_imported(tmp_path):
    table = '{"id":"a","version":1,"now":0,"due":null,"expires":null,"entries":[[1,"Zoë"]]}'
    saved = f'{{"parlour_export":1}}\n{table}\n{{"tables":1}}'.encode().replace(b"Z", b"\xff")
    done = run("import", "--db", tmp_path / "db", stdin=saved)
    assert (done.returncode, done.stderr) == (2, "Line 2 is not UTF-8 text. Save the file as UTF-8.\n")
