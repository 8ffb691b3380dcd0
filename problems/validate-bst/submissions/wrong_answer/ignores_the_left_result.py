# Drops the result of the call on the left subtree.
class Solution:
    def isValidBST(self, root):
        self.last = -inf

        def rises(node):
            if not node:
                return True
            rises(node.left)
            if node.val <= self.last:
                return False
            self.last = node.val
            return rises(node.right)

        return rises(root)
