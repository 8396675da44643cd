"""What a request must pass: Host and Origin checks, size and rate limits, timeouts and the password."""
