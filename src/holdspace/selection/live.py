"""The bank's index, following its files, so that a revocation or a new model needs no restart."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from holdspace.bank.bank import fingerprint, load_bank
from holdspace.errors import HoldspaceError, log_fault
from holdspace.model import bundles
from holdspace.model.model import Model
from holdspace.nlp.encoder import Encoder
from holdspace.selection.index import BankIndex

logger = logging.getLogger(__name__)

CHECK_SECONDS = 1.0


class LiveIndex:
    def __init__(self, bank: Path, bundle: Callable[[], Path | Model], encoder: Encoder) -> None:
        """`bundle` says which folder is to be served now, or gives a model that has not been saved."""
        self._bank, self._bundle, self._encoder = bank, bundle, encoder
        self._lock, self._switching, self._checked_at = threading.Lock(), threading.Lock(), time.monotonic()
        self._offered, self._folder = self._offer(), Path()
        self._index, self._fingerprint = self._read(self._load(), None)

    @property
    def model(self) -> Model:
        return self._index.model

    def current(self) -> BankIndex:
        with self._lock:
            if time.monotonic() - self._checked_at >= CHECK_SECONDS:
                # A turn waits for the bank, which may hold a revocation, and never for a model.
                if fingerprint(self._bank) != self._fingerprint:
                    self._index, self._fingerprint = self._read(self.model, self._index)
                if self._switching.acquire(blocking=False):
                    self._rename()
                    threading.Thread(target=self._switch, daemon=True).start()
                self._checked_at = time.monotonic()
            return self._index

    def _load(self) -> Model:
        if isinstance(found := self._bundle(), Model):
            return found
        model, self._folder = bundles.load(found), found
        return model

    def _offer(self) -> object:
        try:
            files = () if isinstance(found := self._bundle(), Model) else found.glob("[!.]*")
            return sorted((str(path), path.stat().st_mtime_ns) for path in files)
        except (HoldspaceError, OSError) as error:
            return str(error)

    def _rename(self) -> None:
        """New names for the same weights need no loading, so this very turn has them."""
        with suppress(HoldspaceError, OSError):
            if (offered := self._offer()) != self._offered and not isinstance(folder := self._bundle(), Model):
                manifest, in_place = bundles.read_manifest(folder), folder == self._folder
                if in_place and manifest.sha256.startswith(self.model.version):
                    self._index.model, self._offered = replace(self.model, actions=manifest.actions), offered

    def _switch(self) -> None:
        try:
            if (offered := self._offer()) != self._offered:
                self._offered = offered
                ready = self._read(self._load(), None)
                with self._lock:
                    self._index, self._fingerprint = ready
                    if fingerprint(self._bank) != self._fingerprint:
                        self._checked_at = 0
                logger.info("Now serving the model %s", self.model.version)
        except Exception as error:
            log_fault("The new model was refused, and the old one stays", error)
        finally:
            self._switching.release()

    def _read(self, model: Model, old: BankIndex | None) -> tuple[BankIndex, object]:
        # An unreadable file may hide a revocation, so its replies are withdrawn until it is mended.
        found, faults = fingerprint(self._bank), list[str]()
        replies = load_bank(self._bank, faults).sendable()
        index = old if old and old.replies == replies else BankIndex(replies, model, self._encoder)
        for fault in faults:
            logger.error("Replies are withheld: %s", fault)
        return index, found
