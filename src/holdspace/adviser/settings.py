"""`adviser` in `agent/settings.yml`."""

import ipaddress
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from holdspace.files.records import Line, Strict

KEY = "HOLDSPACE_ADVISER_KEY"


class AdviserSettings(Strict):
    url: str = Field(pattern=r"^https?://[^\s/?#@\\]+(/[^\s?#]*)?$")  # up to `/v1`
    model: Line
    own_host: bool = False
    timeout_seconds: float = Field(default=5, gt=0, le=30)
    at_once: int = Field(default=8, ge=1, le=64)

    @model_validator(mode="after")
    def _encrypted(self) -> "AdviserSettings":
        if not (self.trusted or self.url.startswith("https:")):
            raise ValueError("an adviser on another machine needs https, or `own_host: true` if that machine is yours")
        return self

    @property
    def on_loopback(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            return ipaddress.ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"

    @property
    def trusted(self) -> bool:
        """Whether it may see what a client wrote, details and all."""
        return self.own_host or self.on_loopback
