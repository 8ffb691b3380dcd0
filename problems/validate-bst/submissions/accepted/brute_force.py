# Lists the values from left to right, and compares with sorting them.
class Solution:
    def isValidBST(self, root):
        def values(node):
            return values(node.left) + [node.val] + values(node.right) if node else []

        found = values(root)
        return found == sorted(set(found))
