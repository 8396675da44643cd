"""Tables: seats, the log, timers and computers. No game is known here by name."""
