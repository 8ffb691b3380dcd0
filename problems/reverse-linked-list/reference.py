from __future__ import annotations

from typing import Protocol


class Node(Protocol):
    next: Node | None


class Solution:
    def reverseList(self, head: Node | None) -> Node | None:
        done: Node | None = None
        while head is not None:
            rest = head.next
            head.next = done
            done, head = head, rest
        return done
