"""A game in a link: its code, its history, and the commands."""

import json
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.core import links
from parlour.core.faces import OUTFITS, Outfit
from parlour.core.links import Player, Writer, code_in
from parlour.core.text import InputError
from parlour.trap import Board
from parlour.trap.links import play
from parlour.trap.links.codes import Link, decode, encode
from parlour.trap.links.history import relation
from parlour.trap.moves import Move
from parlour.trap.rules import Rules
from parlour.trap.table.actions import Accept, OfferDraw, Resign, Slide, TrapOptions
from tests.support.processes import run

SITE = "https://a-family-name.github.io/parlour"
PLAYERS = Player(name="Zoë", animal="cat"), Player(name="<b>Oma</b>", animal="bear")


def after(text, link=None):
    """Each word is a move, or a seat and what it does."""
    link = link or play.new_link(7, TrapOptions())._replace(players=PLAYERS)
    for word in text.split():
        seat, _, kind = word.partition(":")
        if kind:
            link = play.act(link, int(seat), {"resign": Resign, "offer": OfferDraw, "accept": Accept}[kind]())
        else:
            link = play.act(link, play.state_of(link).position.turn, Slide(move=word))
    return link


def long_game(plies):
    rng, board = random.Random(1), Board(endless=True)
    for _ in range(plies):
        board.push(rng.choice([move for move in board.legal_moves if not board.captures(move)]))
    return board


def test_400_plies_and_the_longest_names_fit_in_1500_characters_that_chat_apps_leave_alone():
    board, name = long_game(400), Player(name="😀" * 40, animal="bear")
    link = Link(
        2**48 - 1, board.root().fen(), board.rules, None, (name, name), 1, "hmm", (*board.move_stack,)
    )
    assert re.fullmatch("[a-z2-7]+", code := encode(link))
    assert len(links.link_to(f"{SITE}/", "trap", code)) <= 1500
    assert decode(code) == decode(code.upper()) == link


@given(st.integers(0, 2**32), st.integers(0, 150), st.sampled_from([None, 1, 3]), st.sampled_from([1, 5]))
def test_any_game_comes_back_as_it_was_played(seed, plies, balls, lose_at):
    rng, odds = random.Random(seed), balls and {"seat": seed % 2, "balls": balls}
    link = play.new_link(seed, TrapOptions(odds=odds, lose_at=lose_at))
    board = Board(link.fen, lose_at=lose_at)
    while len(board.move_stack) < plies and not board.is_game_over():
        board.push(rng.choice(board.legal_moves))
    link = link._replace(moves=(*board.move_stack,))
    assert decode(encode(link)) == link
    assert play.state_of(link).fens[len(link.moves)] == board.fen()


def test_no_cut_and_no_changed_letter_is_read_as_another_game():
    code = encode(link := after("a1a5 a9a6 e1e4"))
    spoilt = [code[:end] for end in range(len(code))] + [
        code[:at] + code[at + 1 :] for at in range(len(code))
    ]
    spoilt += [f"{code[:at]}{letter}{code[at + 1 :]}" for at in range(len(code) - 1) for letter in "a7é"]
    for each in {*spoilt, f"{code}aaaaaaaa", "a" * 10**6} - {code}:
        with pytest.raises(InputError, match="cut short or damaged"):
            decode(each)
    assert decode(code) == link


@given(st.data())
def test_a_forged_code_with_a_good_checksum_is_a_legal_game_or_refused(data):
    numbers = [7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 5, 9, 20]
    for _ in range(data.draw(st.integers(0, 3))):
        numbers[data.draw(st.integers(0, len(numbers) - 1))] = data.draw(st.integers(0, 200))
    writer = Writer("trap")
    for number in numbers:
        writer.number(number)
    try:
        link = decode(writer.code())
    except InputError:
        return
    assert len(play.state_of(link).moves) >= len(link.moves)


def test_a_later_version_or_rule_asks_for_a_newer_parlour(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(links, "_VERSION", 2)
        codes = [encode(after(""))]
    with monkeypatch.context() as later:
        later.setattr(Rules, "tags", lambda _rules: {"Gravity": "on"})
        codes.append(encode(Link(1, Board().fen(), Rules())))
    for code in codes:
        with pytest.raises(InputError, match="newer Parlour"):
            decode(code)


def test_a_name_cannot_hide_or_turn_the_text_round_it():
    link = after("")._replace(players=(Player(name="\u202eZoë\x1b[2J\n"), Player(name="x" * 99)))
    assert [each.name for each in decode(encode(link)).players] == ["Zoë [2J", "x" * 40]


@pytest.mark.parametrize(
    ("known", "arriving", "wanted"),
    [
        ("a1a5", "a1a5", "same"),
        ("a1a5", "a1a5 a9a6", "newer"),
        ("a1a5 a9a6 e1e4", "a1a5 a9a6", "older"),
        ("a1a5", "a1a4 a9a6", "changed"),
        ("a1a5 a9a6", "a1a5 a9a7", "changed"),
        ("a1a5", "a1a5 a9a6 e1e4 e9e6", "further"),
        ("a1a5", "a1a5 1:resign", "newer"),
        ("a1a5", "a1a5 0:resign", "further"),
        ("a1a5 a9a6 e1e4", "a1a5 a9a6 1:resign", "newer"),
        ("a1a5 0:resign", "a1a5 a9a6", "older"),
        ("a1a5 a9a6", "a1a5 a9a6 1:offer", "newer"),
        ("a1a5 a9a6 1:offer", "a1a5 a9a6", "older"),
        ("a1a5 0:offer", "a1a5 0:offer 1:accept", "newer"),
        ("a1a5", "a1a5 0:offer 1:accept", "further"),
    ],
)
def test_how_a_link_stands_to_the_game_that_light_knows(known, arriving, wanted):
    assert relation(after(known), decode(encode(after(arriving))), 0) == wanted


def test_an_answer_from_someone_else_is_a_changed_game():
    stranger = after("a1a5 a9a6")._replace(players=(PLAYERS[0], Player(name="Opa")))
    assert relation(after("a1a5"), stranger, 0) == "changed"


def test_a_forced_pass_is_made_and_the_move_before_it_is_the_one_shown():
    link = after("d9c9", play.new_link(1, TrapOptions(fen="xx1o5/oo7/9/9/9/9/9/9/9 o 0 1")))
    assert (decode(encode(link)).moves, link.sender) == ((Move.from_uci("d9c9"), Move.from_uci("0000")), 0)
    assert play.before_last_move(link).moves == ()


def test_both_players_rematch_is_one_game_with_the_colours_swapped_and_the_odds_following():
    link = play.new_link(1, TrapOptions(lose_at=5, odds={"seat": 0, "balls": 2}))._replace(players=PLAYERS)
    one, other = (play.rematch(after("1:resign", link), seat, {}) for seat in (0, 1))
    assert one.id == other.id != link.id
    assert (one.players, one.odds.seat, one.rules, one.moves) == (PLAYERS[::-1], 1, link.rules, ())


@pytest.mark.parametrize("form", ["{}.", "<{}>", "{})", "{}?utm=1", "*{}*"])
def test_punctuation_round_a_link_and_a_line_break_in_it_do_no_harm(form):
    code = encode(after("a1a5"))
    assert code_in(form.format(f"{SITE}/%23/trap/link/{code[:9]}\r\n{code[9:]}"), "trap") == code


@pytest.mark.parametrize(
    ("record", "result"),
    [
        ('[White "Zoë"]\n[LoseAt "5"]\n1. a1a5 a9a6 *', "*"),
        ("1. a1a5 a9a6 0-1", "0-1"),
        ("1. a1a5 1/2-1/2", "1/2-1/2"),
        ('[FEN "x8/9/9/9/2ox5/9/9/9/4o4 o 0 1"]\n1. e1e5', "1-0"),
        ('[FEN "xx1o5/oo7/9/9/9/9/9/9/9 o 0 1"]\n1. d9c9', "*"),
        ("a1a2 a9a8 a2a1 a8a9 " * 3 + "b1b2", "*"),
    ],
)
def test_the_commands_write_a_link_and_read_it_back(record, result):
    link = run("trap", "link", "-", "--url", SITE, stdin=record).stdout.strip()
    assert link.startswith(f"{SITE}/#/trap/link/")
    back = json.loads(run("trap", "replay", link, "--json").stdout)
    assert (back, back["result"]) == (
        json.loads(run("trap", "replay", "-", "--json", stdin=record).stdout),
        result,
    )


def test_the_commands_refuse_a_cut_link_and_an_address_that_is_none():
    link = json.loads(run("trap", "link", "-", "--url", SITE, "--json", stdin="a1a5").stdout)["link"]
    for arguments, why in [
        (["replay", link[:-3]], "cut short or damaged"),
        (["replay", SITE], "cut short or damaged"),
        (["link", link, "--url", "javascript:alert(1)"], "A site’s address"),
    ]:
        done = run("trap", *arguments)
        assert (done.returncode, done.stdout, why in done.stderr) == (2, "", True)


@pytest.mark.parametrize("slot", OUTFITS)
def test_an_outfit_travels_and_one_from_a_later_parlour_is_only_left_off(slot, monkeypatch):
    def sent(name):
        player = Player(name="Zoë", animal="cat", outfit=Outfit.model_construct(**{slot: name}))
        return encode(after("e1e5")._replace(players=(player, PLAYERS[1])))

    assert [getattr(decode(sent(name)).players[0].outfit, slot) for name in OUTFITS[slot]] == [*OUTFITS[slot]]
    with monkeypatch.context() as later:
        later.setitem(links._PICTURES, slot, (*OUTFITS[slot], "halo"))
        code = sent("halo")
    assert decode(code).players == PLAYERS
