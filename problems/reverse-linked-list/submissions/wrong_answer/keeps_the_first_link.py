# The old head still points at the second node, which makes a cycle.
class Solution:
    def reverseList(self, head):
        if not head:
            return None
        done, node = head, head.next
        while node:
            node.next, done, node = done, node, node.next
        return done
