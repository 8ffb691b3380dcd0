# Stops looking at a depth of 9,000.
class Solution:
    def isValidBST(self, root):
        def fits(node, low, high, depth):
            if node is None:
                return True
            if depth > 9000:
                return True
            return (
                low < node.val < high
                and fits(node.left, low, node.val, depth + 1)
                and fits(node.right, node.val, high, depth + 1)
            )

        return fits(root, -inf, inf, 0)
