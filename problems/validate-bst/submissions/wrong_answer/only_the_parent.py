# Compares a node with its parent alone.
class Solution:
    def isValidBST(self, root):
        def fits(node, low, high):
            if node is None:
                return True
            if not low < node.val < high:
                return False
            return fits(node.left, -inf, node.val) and fits(node.right, node.val, inf)

        return fits(root, -inf, inf)
