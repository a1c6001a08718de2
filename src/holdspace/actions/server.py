"""Our own launcher for the action server: one process, a token, and a parse route."""

import hmac
import sys
import warnings

from rasa_sdk.endpoint import create_app
from rasa_sdk.executor import ActionExecutor
from sanic import HTTPResponse, Request, Sanic, SanicException, json

from holdspace.actions import shared
from holdspace.agent.turn import Agent, log_fault
from holdspace.runtime.project import Project

MAX_REQUEST_BYTES = 100 * 2**20  # Rasa sends the whole tracker with each call
PARSE = "/model/parse"


def serve_actions(agent: Agent, project: Project, host: str, port: int, token: str) -> None:
    shared.provide(agent)
    # The SDK warns that Rasa 3.6 is older than it is. The tests run the two together.
    warnings.filterwarnings("ignore", "Your versions of rasa and rasa_sdk")
    executor = ActionExecutor()
    sys.path.insert(0, str(project.path("actions").parent))
    executor.register_package("actions")
    _create(executor, token).run(host, port, single_process=True, access_log=False, motd=False)


def _create(executor: ActionExecutor, token: str) -> Sanic:
    app = create_app(executor, cors_origins=None)
    app.config.REQUEST_MAX_SIZE = MAX_REQUEST_BYTES

    @app.on_request
    async def check_token(request: Request) -> HTTPResponse | None:
        offered = request.headers.get("Authorization", "").removeprefix("Bearer ")
        # Rasa's NLU client sends no headers, and puts the token in the body.
        if request.path == PARSE and isinstance(request.json, dict):
            offered = str(request.json.get("token"))
        if request.path == "/health" or hmac.compare_digest(offered.encode(errors="replace"), token.encode()):
            return None
        return json({"error": "The token is missing or wrong."}, status=401)

    @app.post(PARSE)
    async def parse(request: Request) -> HTTPResponse:
        return json(
            {"text": request.json.get("text") or "", "intent": {"name": "message", "confidence": 1.0}, "entities": []}
        )

    def fail(request: Request, error: Exception) -> HTTPResponse:
        if isinstance(error, SanicException):
            return json({"error": type(error).__name__}, status=error.status_code)
        log_fault("A request failed", error)
        return json({"error": "The action failed. See the action server's log."}, status=500)

    # In place of the SDK's handler, whose reply and log hold the whole request.
    app.error_handler.response = fail
    return app
