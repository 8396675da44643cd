import os


def die(_share):
    os._exit(1)
