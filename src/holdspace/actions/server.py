"""Our own launcher for the action server: one process, a token, and routes of our own."""

import asyncio
import contextlib
import hmac
import os
import sys
import threading
import time
import warnings
from dataclasses import asdict
from functools import partial
from pathlib import Path

from rasa_sdk.endpoint import create_app
from rasa_sdk.executor import ActionExecutor
from sanic import HTTPResponse, Request, Sanic, SanicException, json, raw

from holdspace.actions import metrics, shared
from holdspace.actions.service import Service
from holdspace.errors import StoreError, log_fault
from holdspace.files.spool import Spool
from holdspace.launch.assemble import load_agent
from holdspace.launch.logs import log_as_json
from holdspace.launch.processes import check_free
from holdspace.launch.project import Project
from holdspace.review.decisions import is_revoked
from holdspace.review.delivery import take_report
from holdspace.review.records import Unfiled
from holdspace.review.repository import open_reviews
from holdspace.safety.gate import Gate
from holdspace.storage.channels import Delivery
from holdspace.storage.redis import RedisStore

MAX_REQUEST_BYTES = 100 * 2**20  # Rasa sends the whole tracker with each call
FILING_SECONDS = 2
PARSE = "/model/parse"
OPEN_ROUTES = ("/health", "/ready")


def serve_actions(project: Project, model: Path | None, mode: str | None, host: str, port: int, token: str) -> None:
    check_free(host, port)
    log_as_json()
    # The SDK warns that Rasa 3.6 is older than it is. The tests run the two together.
    warnings.filterwarnings("ignore", "Your versions of rasa and rasa_sdk")
    os.environ["SANIC_IGNORE_PRODUCTION_WARNING"] = "1"
    executor = ActionExecutor()
    sys.path.insert(0, str(project.path("actions").parent))
    executor.register_package("actions")
    with open_reviews(project) as reviews:
        agent = load_agent(project, reviews.store, model)
        revoked = partial(is_revoked, project)
        service = Service(agent, reviews, mode, Spool(project.unfiled), revoked) if mode else Service(agent)
        shared.provide(service)
        threading.Thread(target=_keep_filing, args=[service], daemon=True).start()
        _create(executor, service, token).run(host, port, single_process=True, access_log=False, motd=False)


def _keep_filing(service: Service) -> None:
    while True:
        try:
            service.file_waiting()
        except OSError as error:
            log_fault("Kept turns cannot be read", error)
        time.sleep(FILING_SECONDS)


def _create(executor: ActionExecutor, service: Service, token: str) -> Sanic:
    app = create_app(executor, cors_origins=None)
    log_as_json()  # again, since Sanic has just set up its own
    app.config.REQUEST_MAX_SIZE = MAX_REQUEST_BYTES

    @app.on_request
    async def check_token(request: Request) -> HTTPResponse | None:
        offered = request.headers.get("Authorization", "").removeprefix("Bearer ")
        # Rasa's NLU client sends no headers, and puts the token in the body.
        if request.path == PARSE and isinstance(request.json, dict):
            offered = str(request.json.get("token"))
        if request.path in OPEN_ROUTES or hmac.compare_digest(offered.encode(errors="replace"), token.encode()):
            return None
        return json({"error": "The token is missing or wrong."}, status=401)

    @app.post(PARSE)
    async def parse(request: Request) -> HTTPResponse:
        return json(
            {"text": request.json.get("text") or "", "intent": {"name": "message", "confidence": 1.0}, "entities": []}
        )

    @app.get("/ready")
    async def ready(request: Request) -> HTTPResponse:
        agent, version = service.agent, service.agent.selector.versions()[0] or None
        redis = isinstance(agent.store, RedisStore) and await asyncio.to_thread(agent.store.answers)
        checks = {"gate": agent.gate != Gate(), "model": bool(version), "redis": redis}
        return json({**checks, "version": version}, status=200 if all(checks.values()) else 503)

    @app.get("/metrics")
    async def measured(request: Request) -> HTTPResponse:
        with contextlib.suppress(StoreError):
            if service.reviews:
                await asyncio.to_thread(metrics.measure_queue, service.reviews)
        return raw(metrics.exposition(), content_type="text/plain; version=0.0.4")

    @app.post("/undelivered")
    async def undelivered(request: Request) -> HTTPResponse:
        """For a channel whose client has come back to ask."""
        reviews, conversation = service.reviews, str(request.json["conversation"])
        conversation = await asyncio.to_thread(service.name_for, conversation, str(request.json["channel"]))
        found = await asyncio.to_thread(lambda: service.undelivered(reviews.find(conversation) if reviews else None))
        return json([asdict(message) for message in found])

    @app.post("/report")
    async def report(request: Request) -> HTTPResponse:
        """For a channel whose provider has said what became of a message."""
        body = request.json
        if service.reviews:
            told = str(body["conversation"]), str(body["id"]), Delivery(body["state"]), body.get("cause")
            await asyncio.to_thread(take_report, service.reviews, *told)
        return json({})

    @app.post("/late")
    async def late(request: Request) -> HTTPResponse:
        """For a message that a channel has kept while this server was down."""
        try:
            turn = Unfiled(**request.json)
        except ValueError:
            return json({"error": "That is not a kept message."}, status=400)
        return json({}, status=200 if await asyncio.to_thread(service.keep, turn) else 503)

    def fail(request: Request, error: Exception) -> HTTPResponse:
        if isinstance(error, SanicException):
            return json({"error": type(error).__name__}, status=error.status_code)
        log_fault("A request failed", error)
        return json({"error": "The action failed. See the action server's log."}, status=500)

    # In place of the SDK's handler, whose reply and log hold the whole request.
    app.error_handler.response = fail
    return app
