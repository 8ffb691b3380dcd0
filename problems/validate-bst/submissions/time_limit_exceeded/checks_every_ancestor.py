# Compares each node with every one of its ancestors.
class Solution:
    def isValidBST(self, root):
        smaller, larger = [], []

        def fits(node):
            if node is None:
                return True
            value = node.val
            for low in smaller:
                if value <= low:
                    return False
            for high in larger:
                if value >= high:
                    return False
            larger.append(value)
            left = fits(node.left)
            smaller.append(larger.pop())
            right = left and fits(node.right)
            smaller.pop()
            return right

        return fits(root)
