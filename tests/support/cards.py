from parlour.ubongo import SETS, solve


def cover(card):
    """The tiles of a `lay` that finishes a face-up card."""
    tiles = {letter: SETS[card["colour"]].tiles[letter] for letter in card["tiles"]}
    return [
        {"colour": card["colour"], "tile": letter, "cells": [list(cell) for cell in cells]}
        for letter, cells in next(solve(card["area"], tiles)).items()
    ]
