"""Jobs for the process pool's tests, in a module that a worker process can import."""

import os
import time

from tablekeep.files.documents import BadFileError
from tablekeep.rules.validation.diagnostics import Diagnostic


def get_pid(report_progress):
    return os.getpid()


def get_niceness(report_progress):
    return os.nice(0)


def report_forever(report_progress):
    while True:
        report_progress(0.5)
        time.sleep(0.005)


def sleep_without_reporting(report_progress):
    time.sleep(600)


def raise_user_error(report_progress):
    raise BadFileError([Diagnostic("No such raider.", line=3)], "a.yaml")


def raise_internal_error(report_progress):
    raise KeyError("secret")


def exit_process(report_progress):
    os._exit(1)
