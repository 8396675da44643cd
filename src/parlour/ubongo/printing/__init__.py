"""A deck and its tiles as a vector PDF, to cut out."""
