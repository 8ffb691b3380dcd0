# Walks in order with a stack, and remembers the last value.
class Solution:
    def isValidBST(self, root):
        stack, last = [], None
        while stack or root:
            while root:
                stack.append(root)
                root = root.left
            node = stack.pop()
            if last is not None and node.val <= last:
                return False
            last, root = node.val, node.right
        return True
