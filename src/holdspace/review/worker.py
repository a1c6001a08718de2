"""`holdspace deliver`: the outbox and the timers, until a signal stops them."""

import signal
import threading

from holdspace.launch.logs import log_as_json
from holdspace.launch.project import Project
from holdspace.review.delivery import Courier
from holdspace.review.repository import open_reviews
from holdspace.review.timers import Timers


def run_worker(project: Project, rasa_url: str, token: str) -> None:
    log_as_json()
    with open_reviews(project) as reviews:
        timers, stop = Timers(project, reviews), threading.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: stop.set())
        threading.Thread(target=timers.run, args=[stop], daemon=True).start()
        Courier(project, reviews, rasa_url, token).run(stop)
