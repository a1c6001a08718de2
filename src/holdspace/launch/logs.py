"""A server's log: a JSON object on each line."""

import datetime
import json
import logging

from holdspace.errors import describe


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        """A library's arguments and its errors' messages may quote a client, so only ours are written out."""
        ours = record.name.partition(".")[0] == "holdspace"
        entry = {
            "time": datetime.datetime.fromtimestamp(record.created, datetime.UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "event": record.getMessage() if ours else f"{record.module}.{record.funcName}, line {record.lineno}",
        }
        if record.exc_info and record.exc_info[1]:
            entry["error"] = describe(record.exc_info[1])
        return json.dumps(entry | getattr(record, "fields", {}))


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Json())
    logging.basicConfig(handlers=[handler], force=True)
    logging.getLogger("holdspace").setLevel(logging.INFO)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    for name in ("sanic.root", "sanic.error", "sanic.server", "sanic.access"):
        logging.getLogger(name).handlers.clear()
        logging.getLogger(name).setLevel(logging.WARNING)
        logging.getLogger(name).propagate = True
