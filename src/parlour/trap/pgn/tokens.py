"""Cutting a record's lines into tokens."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_MOVE = r"[a-z]\d{1,2}(?:\s*(?:->|[-x×:–—>→])\s*|\s?)[a-z]\d{1,2}"
_TOKEN = re.compile(
    rf"""[\s,]*+(?:
      (?P<tag>\[\s*(?P<name>\w++)\s*+["“”„](?P<value>.*?)["“”]\s*+\](?=\s*+(?:$|\[\w+\s*["“]|[\w{{;*])))
    | (?P<result>(?:1\s?[-–—:]\s?0|0\s?[-–—:]\s?1|1/2\s?[-–—]\s?1/2|½\s?[-–—]\s?½|\*)(?![\w.]))
    | (?P<move>{_MOVE}(?!\w)[+\#]?|0000(?!\w)|--|pass\b)
    | (?P<number>\d{{1,6}}(?:\s?[.…]+|[):]|(?=\s+{_MOVE})))
    | (?P<dots>[.…]+)
    | (?P<nag>\$\d{{1,3}}|[!?]{{1,2}})
    | (?P<open>\() | (?P<close>\)) | (?P<brace>\{{) | ;(?P<comment>.*)
    | (?P<word>\S+))""",
    re.VERBOSE | re.IGNORECASE,
)
_STRICT_TAG = re.compile(r'\s*+(?P<tag>\[\s*(?P<name>\w++)\s*+"(?P<value>(?:[^"\\]|\\.)*+)"\s*\])')
_ANY_MOVE = re.compile(rf"\b{_MOVE}\b", re.IGNORECASE)
_LONGEST_TAG = 2_000


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    name: str = ""


def _is_prose(line: str, first: re.Match[str]) -> bool:
    """A line of words, such as a title. One that may be a mistyped move or tag is not."""
    if first.lastgroup != "word" or re.match(
        r"\[\w+\s*[\"“]|[a-z]\d+\W?[a-z]\d", first["word"], re.IGNORECASE
    ):
        return False
    return not _ANY_MOVE.search(line)


def tokens(lines: Iterable[str]) -> Iterator[Token]:
    comment: list[str] | None = None
    opened_at = 0
    for number, line in enumerate(lines, 1):
        at = 0
        if comment is None:
            first = _TOKEN.match(line[:_LONGEST_TAG])
            if first is None:
                yield Token("blank", "", number)
            if first is None or line.startswith(("%", "```")):
                continue
            if _is_prose(line, first):
                yield Token("title", line.strip(" \t#=-"), number)
                continue
        while True:
            if comment is not None:
                end = line.find("}", at)
                comment.append(line[at:] if end < 0 else line[at:end])
                if end < 0:
                    break
                yield Token("comment", " ".join(" ".join(comment).split()), number)
                comment, at = None, end + 1
            if (match := _STRICT_TAG.match(line, at) or _TOKEN.match(line, at)) is None:
                break
            kind, at = match.lastgroup or "", match.end()
            if kind == "brace":
                comment, opened_at = [], number
            elif kind == "tag":
                yield Token(kind, re.sub(r'\\(["\\])', r"\1", match["value"]), number, match["name"])
            elif kind != "dots":
                yield Token(kind, match[kind].strip(), number)
    if comment is not None:
        yield Token("unclosed", "{", opened_at)
