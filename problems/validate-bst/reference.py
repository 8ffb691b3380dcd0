from __future__ import annotations

from math import inf
from typing import Protocol


class Node(Protocol):
    val: int
    left: Node | None
    right: Node | None


class Solution:
    def isValidBST(self, root: Node | None) -> bool:
        pending = [(root, -inf, inf)]
        while pending:
            node, low, high = pending.pop()
            if node is None:
                continue
            if not low < node.val < high:
                return False
            pending.append((node.left, low, node.val))
            pending.append((node.right, node.val, high))
        return True
