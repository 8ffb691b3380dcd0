# Compares each node with every node below it.
class Solution:
    def isValidBST(self, root):
        def every(node, test):
            return not node or (test(node.val) and every(node.left, test) and every(node.right, test))

        return not root or (
            every(root.left, lambda value: value < root.val)
            and every(root.right, lambda value: value > root.val)
            and self.isValidBST(root.left)
            and self.isValidBST(root.right)
        )
