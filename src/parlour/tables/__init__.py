"""Tables: seats, the action log, timers, computer seats and storage. No game is known here by name."""
