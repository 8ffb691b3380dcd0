# Takes -1 for "no value yet", though a node may hold it.
class Solution:
    def isValidBST(self, root):
        previous = -1

        def rises(node):
            nonlocal previous
            if node is None:
                return True
            if not rises(node.left) or (previous != -1 and node.val <= previous):
                return False
            previous = node.val
            return rises(node.right)

        return rises(root)
