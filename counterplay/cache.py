"""Redis as the cache, with this process's memory standing in while Redis is away."""

from functools import cache
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

from games.live.redis_link import LINK, TIMEOUT_SECONDS


@cache
def _redis(url: str) -> RedisCache:
    """One for the process. Django would make one, and a connection, for every socket's task."""
    timeouts = {"socket_connect_timeout": TIMEOUT_SECONDS, "socket_timeout": TIMEOUT_SECONDS}
    return RedisCache(url, {"OPTIONS": timeouts})


class ForgivingRedisCache(BaseCache):
    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._shared, self._own = _redis(url), LocMemCache(url, params)

    def _ask(self, method: str, *arguments: Any) -> Any:
        if LINK.is_up:
            with LINK.attempt():
                return getattr(self._shared, method)(*arguments)
        return getattr(self._own, method)(*arguments)

    def add(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: Any = None) -> Any:
        return self._ask("add", key, value, timeout, version)

    def get(self, key: Any, default: Any = None, version: Any = None) -> Any:
        return self._ask("get", key, default, version)

    def get_many(self, keys: Any, version: Any = None) -> Any:
        return self._ask("get_many", keys, version) if keys else {}

    def set(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: Any = None) -> Any:
        return self._ask("set", key, value, timeout, version)

    def set_many(self, data: Any, timeout: Any = DEFAULT_TIMEOUT, version: Any = None) -> Any:
        return self._ask("set_many", data, timeout, version) if data else []

    def touch(self, key: Any, timeout: Any = DEFAULT_TIMEOUT, version: Any = None) -> Any:
        return self._ask("touch", key, timeout, version)

    def delete(self, key: Any, version: Any = None) -> Any:
        return self._ask("delete", key, version)

    def clear(self) -> None:
        self._ask("clear")
