"""Named logins, and their sessions."""

import hashlib
import re
import secrets
from functools import cache
from typing import Literal

from pwdlib import PasswordHash
from pydantic import BaseModel

from holdspace.errors import HoldspaceError
from holdspace.files.records import fold, suggest
from holdspace.review.records import AGENT, CLIENT
from holdspace.review.repository import Reviews

REVIEWER, APPROVER, ADMINISTRATOR = ROLES = ("reviewer", "approver", "administrator")
LEAST_PASSWORD, MOST_PASSWORD = 12, 1024
SESSION_SECONDS = 12 * 3600
# In ten minutes. Behind a proxy everyone may share one address, so its limit is the wider.
TRIES_A_NAME, TRIES_AN_ADDRESS = 5, 50

_hasher = PasswordHash.recommended()


class Throttled(HoldspaceError):
    pass


class Account(BaseModel):
    format: Literal[1] = 1
    name: str
    roles: tuple[str, ...]
    password: str  # Argon2id

    def may(self, role: str) -> bool:
        return role in self.roles or ADMINISTRATOR in self.roles


@cache
def _nobody() -> str:
    """Checked for an unknown name, so that the time taken does not tell which names exist."""
    return _hasher.hash(secrets.token_hex())


def _sha(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


class Accounts:
    def __init__(self, reviews: Reviews) -> None:
        self._reviews, self._key = reviews, reviews.key("accounts")

    def all(self) -> list[Account]:
        return sorted(map(Account.model_validate_json, self._reviews.accounts().values()), key=lambda a: a.name)

    def get(self, name: str) -> Account | None:
        saved = self._reviews.accounts().get(name.strip().lower())
        return Account.model_validate_json(saved) if saved else None

    def put(self, name: str, roles: list[str], password: str, by: str) -> None:
        """Add or replace. A new password ends the account's sessions."""
        name, roles = name.strip().lower(), [fold(role).removeprefix("bank_") for role in roles]
        if not re.fullmatch(r"\w[\w.@-]{0,63}", name) or name in (CLIENT, AGENT):
            raise HoldspaceError(
                f"A name is up to 64 letters, digits, dots and hyphens, other than {CLIENT} and {AGENT}."
            )
        if unknown := set(roles) - set(ROLES):
            raise HoldspaceError(f"There is no role '{min(unknown)}'. {suggest(min(unknown), ROLES)}")
        if not LEAST_PASSWORD <= len(password) <= MOST_PASSWORD:
            raise HoldspaceError(f"A password needs between {LEAST_PASSWORD} and {MOST_PASSWORD} characters.")
        account = Account(name=name, roles=tuple(sorted(set(roles))), password=_hasher.hash(password))
        saving = ("HSET", self._key, name, account.model_dump_json())
        self._reviews.record(by, "set a login", [saving], name=name, roles=account.roles)
        if not account.may(REVIEWER):
            self._release(name, by)

    def remove(self, name: str, by: str) -> None:
        if not (account := self.get(name)):
            raise HoldspaceError(f"There is no login '{name}'. `holdspace users list` shows them.")
        self._reviews.record(by, "removed a login", [("HDEL", self._key, account.name)], name=account.name)
        self._release(account.name, by)

    def _release(self, name: str, by: str) -> None:
        for case in self._reviews.cases("queue"):
            if case.holder(self._reviews.clock()) == name:
                self._reviews.change(case.key, lambda change: change.release(by))

    def log_in(self, name: str, password: str, address: str) -> str | None:
        """A new session's token. A try is counted before it is checked, so tries made at once cannot pass the limit."""
        store, name = self._reviews.store, name.strip().lower()
        if store.count(address, "address") > TRIES_AN_ADDRESS or store.count(name, "login") > TRIES_A_NAME:
            raise Throttled("Too many tries. Wait ten minutes.")
        account = self.get(name)
        if not (_hasher.verify(password[:MOST_PASSWORD], account.password if account else _nobody()) and account):
            # A name that is no login's may be a password, typed in the wrong box.
            self._reviews.record(account.name if account else "an unknown name", "failed to log in")
            return None
        store.erase(name, "login")
        store.count(address, "address", by=-1)
        token = secrets.token_urlsafe(32)
        key = self._reviews.key("session", _sha(token))
        opening = ("SET", key, f"{name} {_sha(account.password)}", "EX", SESSION_SECONDS)
        self._reviews.record(name, "logged in", [opening])
        return token

    def of_session(self, token: str) -> Account | None:
        name, _, password = self._reviews.get("session", _sha(token)).partition(" ")
        account = self.get(name)
        return account if account and _sha(account.password) == password else None

    def log_out(self, token: str) -> None:
        self._reviews.delete("session", _sha(token))
