"""The token bucket of the rate limits."""

import time


class TokenBucket:
    """Holds at most `capacity` tokens, starts full, and gains `tokens_per_second`."""

    def __init__(self, capacity: float, tokens_per_second: float) -> None:
        self._capacity = self._token_count = capacity
        self._tokens_per_second = tokens_per_second
        self._update_time = time.monotonic()

    def consume_tokens(self, count: float = 1) -> bool:
        """Take `count` tokens. Return False, and take none, if there are fewer."""
        current_time = time.monotonic()
        self.add_tokens((current_time - self._update_time) * self._tokens_per_second)
        self._update_time = current_time
        if self._token_count < count:
            return False
        self._token_count -= count
        return True

    def add_tokens(self, count: float) -> None:
        self._token_count = min(self._capacity, self._token_count + count)
