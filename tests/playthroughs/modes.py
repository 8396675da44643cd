"""Every way to play each game, as seeded players who also try what is not allowed."""

import random

from tests.support.cards import cover

PEOPLE = ["human"] * 4
ODDS = "x2x1x2x/9/9/9/9/9/9/9/ooooooooo o 0 1"
CLOCK = {"seconds": 600, "increment": 2}


class Play:
    def __init__(self, stage, name):
        self.stage, self.table, self.lines = stage, name, []
        self.rng, self.seed = random.Random(name), random.Random(name).getrandbits(62)

    @property
    def view(self):
        return self.stage.view(self.table)

    @property
    def state(self):
        return self.view["state"]

    async def step(self, do, at=None, **fields):
        at = self.stage.now + self.rng.randrange(100, 1500) if at is None else max(at, self.stage.now)
        step = {"at": at, "do": do, "table": self.table, "seed": self.seed, **fields}
        self.lines += await self.stage.perform(step)

    async def join(self, name, **fields):
        await self.step("join", request={"name": name, "key": f"{name} of {self.table}".ljust(32), **fields})

    async def open(self, game, seats, *, joining=None, **options):
        await self.step("open", request={"game": game, "seats": seats, "options": options})
        for name in ["Zoë", "<b>Ben</b>", "Łucja", "Dev"][
            : seats.count("human") if joining is None else joining
        ]:
            await self.join(name)

    async def act(self, seat, kind, **fields):
        await self.step("act", seat=seat, action={"id": str(len(self.lines)), "type": kind, **fields})

    async def wait(self):
        await self.step("wait", self.stage.wakes_at(self.table))

    async def rematch(self, asker, **fields):
        await self.act(asker, "rematch", **fields)
        await self.act(asker, "rematch")
        self.table = self.view["rematch"]
        await self.step("wait")
        for seat, each in enumerate(self.view["seats"]):
            if not each["ready"]:
                await self.act(seat, "ready")

    async def slide(self, moves):
        for move in moves.split():
            await self.act(self.state["turn"], "move", move=move)

    async def play_trap(self, plies=10_000, talks=()):
        for _ in range(plies):
            if self.view["status"] == "over":
                return
            state = self.state
            if thought := self.stage.table(self.table).thought():
                await self.step("think", action=thought.work(self.rng.getrandbits(60), 0.1).model_dump())
            elif talks and self.rng.random() < 0.3:
                people = [n for n, seat in enumerate(self.view["seats"]) if seat["kind"] == "human"]
                await self.act(self.rng.choice(people), self.rng.choice(talks))
            else:
                await self.slide(self.rng.choice(list(state["captures"]) or state["legal"]))

    async def _race(self, people):
        state, roll = self.state, self.rng.random()
        trying = [
            seat
            for seat in people
            if state["progress"][seat]["time"] is None and not state["progress"][seat]["gave_up"]
        ]
        if not trying or (roll < 0.15 and len(state["cards"]) > 1):
            return await self.wait()
        seat = self.rng.choice(trying)
        tiles, laid = cover(state["cards"][seat]), len(state["progress"][seat]["laid"])
        if roll > 0.95:
            return await self.act(seat, "give_up", round=state["round"])
        if roll > 0.88:
            return await self.act(seat, "hint")
        if roll > 0.84:
            return await self.act(seat, "lay", tiles=tiles[:1] * 2)
        if roll > 0.82:
            return await self.act(seat, "lay", tiles=tiles, round=state["round"] - 1)
        return await self.act(
            seat, "lay", tiles=tiles[: laid + 1 if roll < 0.78 else 0], round=state["round"]
        )

    async def play_ubongo(self, rounds=99):
        people = [n for n, seat in enumerate(self.view["seats"]) if seat["kind"] == "human"]
        while self.view["status"] != "over" and (state := self.state)["round"] <= rounds:
            seat = state["starter"] if state["phase"] == "call" else state["to_draw"]
            if state["resting"]:
                await self.act(people[0], "resume")
            elif state["phase"] in ("race", "count"):
                await self._race(people)
            elif seat not in people or (state["phase"] == "draw" and state["stage"] is not None):
                await self.wait()
            elif state["phase"] == "call":
                await self.act(seat, "call")
            else:
                await self.act(seat, "draw", pile=self.rng.choice([*state["open_piles"] * 4, "red"]))


MODES = {}


def mode(function):
    MODES[function.__name__.replace("_", "-")] = function
    return function


@mode
async def trap_short(play):
    await play.open("trap", ["human", "computer:1"], lose_at=5)
    await play.play_trap()
    await play.rematch(0, level=2, options={"lose_at": 7})
    await play.play_trap()


@mode
async def trap_lead(play):
    await play.open("trap", PEOPLE[:2], fen="xx7/9/9/9/9/9/9/9/oooo5 o 34 40", winning_lead=2)
    await play.play_trap()


@mode
async def trap_odds(play):
    await play.open("trap", PEOPLE[:2], lose_at=5, clock=CLOCK, odds={"seat": 0, "balls": 2, "seconds": 300})
    await play.play_trap()
    await play.act(1, "rematch", options={"odds": {"seat": 1, "balls": 4}})
    await play.rematch(1)
    await play.play_trap()


@mode
async def trap_friends(play):
    await play.open("trap", PEOPLE[:2], joining=0)
    await play.join("Ben", seat=1)
    await play.act(1, "move", move="a9a8")
    await play.join("Zoë")
    await play.join("Late")
    for seat, kind, fields in [
        (1, "move", {"move": "a9a8"}),
        (0, "move", {"move": "a1b2"}),
        (0, "move", {"move": "nonsense"}),
        (0, "move", {"move": "a1a2", "spent": 0}),
        (0, "move", {}),
        (0, "flag", {}),
        (0, "join", {"name": "A", "token_hash": "a"}),
        (0, "rematch", {}),
        (0, "ready", {}),
        (0, "add_computer", {"level": 2}),
        (0, "ask_takeback", {}),
        (0, "move", {"id": "twice", "move": "a1a2"}),
        (0, "move", {"id": "twice", "move": "a1a2"}),
    ]:
        await play.act(seat, kind, **fields)
    await play.play_trap(talks=["ask_takeback", "accept", "decline"])
    await play.act(0, "resign")
    await play.act(0, "rematch", table="chosen")
    await play.rematch(1)
    await play.play_trap(6)
    await play.act(0, "resign")


@mode
async def trap_clock(play):
    await play.open("trap", PEOPLE[:2], clock={"seconds": 60, "increment": 2.5})
    await play.play_trap(50, talks=["ask_takeback", "accept", "decline"])
    await play.wait()


@mode
async def trap_agreed_draws(play):
    await play.open("trap", PEOPLE[:2], clock={"seconds": 300})
    await play.act(0, "offer_draw")
    await play.slide("a1a2 a9a8")
    for seat, kind in [
        (1, "offer_draw"),
        (1, "ask_takeback"),
        (1, "decline"),
        (0, "offer_draw"),
        (0, "offer_draw"),
        (1, "accept"),
    ]:
        await play.act(seat, kind)
    await play.rematch(0)
    for seat in (0, 1):
        await play.act(seat, "offer_draw")


@mode
async def trap_repetition(play):
    await play.open("trap", PEOPLE[:2])
    await play.slide("a1a2 a9a8 a2a1 a8a9 " * 2)


@mode
async def trap_quiet_plies(play):
    await play.open("trap", PEOPLE[:2], fen="xx7/9/9/9/9/9/9/9/7oo x 95 70")
    await play.play_trap()


@mode
async def trap_endless(play):
    await play.open("trap", PEOPLE[:2], fen="xxxx5/9/9/9/9/9/9/9/oooooo3 o 95 70", endless=True)
    await play.slide("a1a2 a9a8 a2a1 a8a9 " * 3)
    await play.play_trap()


@mode
async def trap_forced_pass(play):
    await play.open("trap", PEOPLE[:2], fen="xx1o5/oo7/9/9/9/9/9/9/9 o 0 1", clock=CLOCK)
    await play.slide("d9c9")
    await play.act(0, "ask_takeback")
    await play.act(1, "accept")
    await play.slide("d9c9")
    await play.play_trap()


@mode
async def trap_computer(play):
    await play.open("trap", ["human", "computer:1"], fen=ODDS)
    await play.play_trap(talks=["ask_takeback"])
    await play.rematch(0, level=4)
    await play.play_trap(9)
    await play.act(1, "offer_draw")


@mode
async def trap_strongest_with_a_clock(play):
    await play.open("trap", ["computer:10", "human"], clock=CLOCK)
    await play.play_trap(21)
    await play.act(1, "offer_draw")
    await play.play_trap()


@mode
async def trap_computers_alone(play):
    await play.open("trap", ["computer:7", "computer:2"])
    await play.play_trap()


@mode
async def trap_computer_added(play):
    await play.open("trap", PEOPLE[:2], joining=1)
    await play.act(0, "add_computer", level=11)
    await play.act(0, "add_computer", level=9)
    await play.play_trap()


@mode
async def trap_left_waiting(play):
    await play.open("trap", PEOPLE[:2], joining=1, clock=CLOCK)


@mode
async def trap_left_playing(play):
    await play.open("trap", PEOPLE[:2])
    await play.play_trap(30)
    await play.act(1, "offer_draw")


@mode
async def refused_tables(play):
    for game, seats, options in [
        ("go", [], {}),
        ("trap", ["human"], {}),
        ("trap", ["human", "computer:11"], {}),
        ("trap", PEOPLE[:2], {"fen": "9 o 0 1"}),
        ("trap", PEOPLE[:2], {"endles": True}),
        ("trap", PEOPLE[:2], {"clock": {"seconds": "60"}}),
        ("ubongo", ["robot"], {}),
        ("ubongo", ["human"], {"count": 61}),
        ("ubongo", ["human"], {"starter": 1}),
        ("ubongo", ["human"], {"levels": []}),
        ("ubongo", ["human"], {"daily": "2026-13-01"}),
        ("ubongo", PEOPLE[:2], {"practice": 0}),
    ]:
        await play.open(game, seats, joining=0, **options)


@mode
async def ubongo_two(play):
    await play.open("ubongo", PEOPLE[:2], count=5)
    for seat, kind, fields in [
        (1, "choose_starter", {"starter": 3}),
        (1, "choose_starter", {"starter": 1}),
        (0, "choose_level", {"level": "advanced"}),
        (1, "draw", {"pile": "red", "quiet": True}),
        (1, "draw", {"pile": "red"}),
        (1, "choose_level", {"level": "advanced"}),
        (0, "choose_starter", {"starter": 0}),
        (0, "end_count", {}),
        (0, "stop", {}),
        (1, "call", {}),
    ]:
        await play.act(seat, kind, **fields)
    await play.play_ubongo()
    await play.rematch(1)
    await play.play_ubongo()


@mode
async def ubongo_three_experts(play):
    await play.open("ubongo", PEOPLE[:3], expert=True, level="advanced", difficulty="hard", starter=2)
    await play.play_ubongo()


@mode
async def ubongo_four(play):
    levels, own = ["simple", "advanced"] * 2, [True, False] * 2
    await play.open("ubongo", PEOPLE, levels=levels, own_tiles=own, difficulty="easy", count=3)
    await play.play_ubongo()


@mode
async def ubongo_computers(play):
    await play.open("ubongo", ["human", "computer:1", "computer:5", "human"], joining=1)
    await play.act(0, "add_computer", level=3)
    await play.play_ubongo()


@mode
async def ubongo_computers_alone(play):
    await play.open("ubongo", ["computer:2", "computer:4"], level="advanced")
    await play.play_ubongo()


@mode
async def ubongo_quiet_seats(play):
    await play.open("ubongo", ["human", "human", "computer:4"])
    for _ in range(2):
        while play.stage.wakes_at(play.table):
            await play.wait()
        await play.act(1, "resume")
    await play.play_ubongo()


@mode
async def ubongo_solo(play):
    await play.open("ubongo", ["human"], level="advanced")
    await play.play_ubongo()


@mode
async def ubongo_daily(play):
    await play.open("ubongo", ["human"], daily="2026-12-25")
    await play.act(0, "draw", pile="red")
    await play.play_ubongo()


@mode
async def ubongo_practice(play):
    await play.open("ubongo", ["human"], practice=3)
    await play.play_ubongo(12)
    await play.act(0, "draw", pile="red")
    await play.act(0, "stop")


@mode
async def ubongo_left_playing(play):
    await play.open("ubongo", ["human"], cards=32)
    await play.play_ubongo(2)
    await play.act(0, "draw", pile="green")
    await play.act(0, "call")
    await play.act(0, "lay", tiles=cover(play.state["cards"][0])[:1])
    await play.act(0, "hint")


@mode
async def ubongo_challenge(play):
    await play.open("ubongo", PEOPLE[:2], joining=0, challenge=7)
    await play.open("ubongo", ["human"], challenge=7, level="advanced")
    for pile in ("red", "blue"):
        await play.act(0, "draw", pile=pile)
    await play.act(0, "call")
    await play.act(0, "hint")
    await play.play_ubongo()


@mode
async def trap_faces(play):
    await play.open("trap", PEOPLE[:2], joining=0)
    await play.join("Zoë", animal="unicorn")
    await play.join("Zoë", animal="koala")
    await play.act(0, "react", reaction="hello")
    await play.join("Ben")
    for seat, reaction in [(0, "hello"), (0, "heart"), (1, "oops"), (1, "any words")]:
        await play.act(seat, "react", reaction=reaction)
    await play.play_trap(12)
    await play.act(0, "resign")
    await play.act(0, "react", reaction="bravo")
    await play.rematch(1)


@mode
async def ubongo_more_tiles(play):
    await play.open("ubongo", [*PEOPLE[:2], "computer:4"], joining=0, levels=["simple", "four", "five"])
    await play.join("Zoë", outfit={"hat": "any words"})
    await play.join("Zoë", animal="koala", outfit={"hat": "pirate", "tiles": "waves"})
    await play.join("Ben")
    await play.act(0, "choose_level", level="five")
    await play.play_ubongo()
    await play.act(0, "rematch", outfit={"hat": "viking"})
