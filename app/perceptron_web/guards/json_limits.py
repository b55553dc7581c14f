"""Judges JSON before it is parsed, because parsing `[[1],[1],…]` takes sixty times its size."""

import asyncio
import re
from typing import Self

from perceptron_web.guards.refusal import Refusal
from perceptron_web.settings import Settings

# Below this size a text is too small to matter, so a busy server still answers the page.
SMALL_BYTES = 2**16
# The bytes that reading, parsing and validating take for each byte, and for each mark on top.
# A key is dear because each unknown one becomes an error.
BYTE_COST = 3
MARK_COSTS = {b",": 100, b"[": 160, b"{": 100, b'"': 40, b":": 1200}

_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


def memory_needed(text: bytes) -> int:
    return BYTE_COST * len(text) + sum(cost * text.count(m) for m, cost in MARK_COSTS.items())


def nests_deeper(text: bytes, limit: int) -> bool:
    if text.count(b"[") + text.count(b"{") <= limit:
        return False
    unescaped = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = re.sub(rb'"[^"]*"', b"", unescaped.translate(_AS_SQUARE, _NOT_STRUCTURE))
    for _ in range(limit):  # each pass peels the innermost level
        if b"[]" not in brackets:
            break
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or brackets.count(b"[") > limit


class JsonLimits:
    """The nesting limit, and the memory that all bodies and frames in progress share."""

    def __init__(self, settings: Settings) -> None:
        self.depth = settings.max_json_depth
        self.memory = settings.json_memory_bytes
        self.claimed = 0


class Claim:
    """One connection's share of that memory, given back when the `with` block ends."""

    def __init__(self, limits: JsonLimits) -> None:
        self.limits = limits
        self.size = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.limits.claimed -= self.size

    def grow_to(self, size: int) -> None:
        limits, size = self.limits, max(size, self.size)
        if size > limits.memory:
            raise Refusal(
                413,
                "",
                f"this JSON would take more than {limits.memory:,} bytes of memory to read; "
                "upload the data as a file instead",
                f"读取这份 JSON 需要超过 {limits.memory:,} 字节的内存；请改为上传数据文件",
            )
        if limits.claimed - self.size + size > limits.memory:
            raise Refusal(
                503,
                "",
                "the server is busy with other large requests; try again shortly",
                "服务器正在处理其他大型请求，请稍后重试",
            )
        limits.claimed += size - self.size
        self.size = size

    async def admit(self, text: bytes) -> None:
        """Claim the memory that `text` will take, or raise a `Refusal`."""
        depth = self.limits.depth
        if len(text) <= SMALL_BYTES:
            too_deep = nests_deeper(text, depth)
        else:
            self.grow_to(await asyncio.to_thread(memory_needed, text))
            too_deep = await asyncio.to_thread(nests_deeper, text, depth)
        if too_deep:
            raise Refusal(
                422,
                "",
                f"the JSON is nested more than {depth} levels deep",
                f"JSON 的嵌套超过 {depth} 层",
            )
