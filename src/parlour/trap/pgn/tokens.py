"""The PGN lexer. No pattern here looks far ahead, so reading takes linear time."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_MOVE = r"[a-z]\d{1,2}(?:\s{0,9}(?:->|[-x×:–—−>→]|to|naar|nach)\s{0,9}|\s?)[a-z]\d{1,2}"
_BETWEEN = r"[\s,|\"\ufeff]"
_HALF = r"(?:1/2|½|0?[.,]5)"
RESULT = rf"(?:1\s?[-–—:]\s?0|0\s?[-–—:]\s?1|{_HALF}\s?[-–—:]\s?{_HALF}|\*)"
_TOKEN = re.compile(
    rf"""{_BETWEEN}*+(?:
      (?P<tag>\[\s?(?P<name>\w{{1,60}}+)[\s:=]{{0,9}}+
        (?:["“”„'‘](?P<value>.{{0,255}}?)["“”'’]\s?\](?=\s{{0,9}}+(?:$|[\[\w{{;,*]))
          |(?<=[\s:=])(?P<bare>[^\[\]"“”„]{{1,255}}+)\](?=[\s,;]{{0,9}}+$)))
    | (?P<result>{RESULT}(?![\w]|\.\w))
    | (?P<move>{_MOVE}(?!\w)[+\#]?|0000(?!\w)|--(?!-)|pass\b)
    | (?P<number>\d{{1,6}}+(?:\s?[.…]+|[):]|(?=[\s,;|"]{{1,9}}+{_MOVE})))
    | (?P<dots>[.…]+)
    | (?P<nag>\$\d{{1,3}}|[!?]{{1,2}})
    | \((?P<aside>[^(){{}};]{{1,255}}+)\)
    | (?P<open>\() | (?P<close>\)) | (?P<brace>\{{) | (?P<semicolon>;)
    | (?P<word>[^\s{{]+))""",
    re.VERBOSE | re.IGNORECASE,
)
_STRICT_TAG = re.compile(r'[\s\ufeff]*+\[\s?(?P<name>\w{1,60}+)\s{0,9}+"(?P<value>(?:[^"\\]|\\.)*+)"\s?\]')
_TAG_WORDS = {
    "White": "white light licht wit clair clairs blanc blancs hell weiß weiss",
    "Black": "black dark donker zwart foncé foncés fonce noir noirs dunkel schwarz",
    "Result": "result uitslag resultaat résultat resultat ergebnis",
    "Event": "event evenement événement toernooi tournoi turnier veranstaltung",
    "Site": "site plaats lieu ort",
    "Date": "date datum",
    "Round": "round ronde manche runde",
    "Variant": "variant variante",
    "FEN": "fen",
}
TAG_NAMES = {word: name for name, words in _TAG_WORDS.items() for word in words.split()}
"""By a word in any of the pages' languages, the tag that it stands for."""
_TYPED_TAG = re.compile(rf"\s*+(?P<name>{'|'.join(TAG_NAMES)})\s?[:=]\s*+(?P<value>.*)", re.I)
_FEN = re.compile(r"(?<![\w/])(?:[ox1-9]{1,9}/){6,9}[ox1-9]{1,9}[\w ]{0,30}")
_DATE = re.compile(r"\s*+\d{1,4}[./-]\s?\d{1,2}[./-]\s?\d{2,4}\b")
_ANY_MOVE = re.compile(rf"\b{_MOVE}\b", re.IGNORECASE)
_NEXT_CELL = re.compile(rf"[\s;\"]*+(?:$|{_MOVE}|\d{{1,6}}[.;]|{RESULT})", re.IGNORECASE)
_ONLY_MOVES = re.compile(rf"(?:[\s,;]*+(?:\d{{1,6}}\.+\s?)?{_MOVE})++[\s,;]*+", re.IGNORECASE)
_MISTYPED = re.compile(
    r"\[\w+\s*[\"“]|[a-z]\d+\W?[a-z]\d|[a-i]\d\b|\w\w[-x–][a-i]\d\b|[a-i]\d[-x–]", re.IGNORECASE
)


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    name: str = ""


def _whole_line(line: str, number: int) -> Token | None:
    """A line that is read as one thing: a blank, a typed tag, or words that cannot be a mistyped move."""
    if (first := _TOKEN.match(line)) is None or (not line.strip(' \t,;"=-_') and "--" not in line.split()):
        return Token("blank", "", number)
    if line.startswith("%"):
        return Token("comment", line[1:].strip(), number)
    if first.lastgroup != "word" and not _DATE.match(line) and not _FEN.match(line.strip()):
        return None
    if _ANY_MOVE.search(line) or _MISTYPED.match(first["word"] or "") or _STRICT_TAG.match(line):
        return None
    if fen := _FEN.search(line):
        return Token("tag", fen[0].strip(), number, "FEN")
    if typed := _TYPED_TAG.match(line):
        return Token("tag", typed["value"].strip(' \t",;'), number, typed["name"])
    return Token("title", line.strip(" \t#=-").rstrip(",;\t "), number)


def _after_semicolon(line: str, at: int, number: int) -> Token | None:
    """None where it only parts two moves, as in a spreadsheet. Else PGN makes the rest a comment."""
    follows_closely = at > 1 and not line[at - 2].isspace()
    if follows_closely and _NEXT_CELL.match(line, at):
        return None
    is_unclear = bool(line[: at - 1].strip()) and _ONLY_MOVES.fullmatch(line, at)
    return Token("unclear" if is_unclear else "comment", line[at:].strip(), number)


def _is_variation(text: str) -> bool:
    """Brackets with moves, even mistyped ones. Plain words, or squares alone, make them a comment."""
    rest, moves = re.subn(rf"\b{_MOVE}\b|0000|--|\bpass\b", " ", text, flags=re.IGNORECASE)
    has_words = re.search(r"\b[^\W\d_]{2,}\b", rest)
    return not has_words and bool(moves or re.search(r"\b[a-z]\d[\w-]", rest, re.IGNORECASE))


def _in_line(line: str, at: int, number: int) -> Iterator[Token | int]:
    """Its tokens, and where a comment in braces starts if one does. The caller goes on from its end."""
    while match := _STRICT_TAG.match(line, at) or _TOKEN.match(line, at):
        kind, at = "tag" if match["name"] else match.lastgroup or "", match.end()
        if kind == "tag":
            value = match["bare"].strip() if match["value"] is None else match["value"]
            yield Token(kind, re.sub(r'\\(["\\])', r"\1", value), number, match["name"])
        elif kind == "brace":
            yield at
            return
        elif kind == "semicolon":
            if rest := _after_semicolon(line, at, number):
                yield rest
                return
        elif kind == "aside" and _is_variation(match[kind]):
            at = match.start(kind)
            yield Token("open", "(", number)
        elif kind != "dots":
            yield Token("comment" if kind == "aside" else kind, match[kind].strip(), number)


def tokens(lines: Iterable[str]) -> Iterator[Token]:
    comment: list[str] | None = None
    opened_at = 0
    for number, line in enumerate(lines, 1):
        # A comment that is never closed must not swallow the next game.
        if comment and not comment[-1].strip() and _STRICT_TAG.match(line):
            yield Token("unclosed", "{", opened_at)
            comment = None
        if comment is None and re.fullmatch(r"```[a-z]*\s*", line):  # as copied from a chat
            continue
        if comment is None and (whole := _whole_line(line, number)):
            yield whole
            continue
        at: int | None = 0
        while at is not None:
            if comment is not None:
                end = line.find("}", at)
                comment.append(line[at:] if end < 0 else line[at:end])
                if end < 0:
                    break
                yield Token("comment", " ".join(" ".join(comment).split()), number)
                comment, at = None, end + 1
            start, at = at, None
            for found in _in_line(line, start, number):
                if isinstance(found, Token):
                    yield found
                else:
                    comment, opened_at, at = [], number, found
    if comment is not None:
        yield Token("unclosed", "{", opened_at)
