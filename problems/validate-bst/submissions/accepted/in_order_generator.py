# Walks in order with nested generators.
class Solution:
    def isValidBST(self, root):
        def walk(node):
            if node:
                yield from walk(node.left)
                yield node.val
                yield from walk(node.right)

        return all(a < b for a, b in pairwise(walk(root)))
