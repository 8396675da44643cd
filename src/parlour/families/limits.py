"""How much a server keeps for families, and for how long."""

DAY_MS = 24 * 3_600_000
LIFETIME_MS = 400 * DAY_MS
"""Since the last visit. No browser keeps a cookie for longer."""
CODE_LENGTH = 8
CODE_MS = 10 * 60_000

MAX_RECORD_LETTERS = 20_000
MAX_FAMILY_BYTES = 20_000_000
MAX_PLAYERS = 100
MAX_DEVICES = 20
MAX_FAMILIES = 20_000
MAX_SERVER_BYTES = 2_000_000_000
