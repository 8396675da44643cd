import os
import time


def die(_share):
    os._exit(1)


def sleep_for_good(_share):
    time.sleep(3600)
