# Returns the old head, which is now the tail.
class Solution:
    def reverseList(self, head):
        done, node = None, head
        while node:
            node.next, done, node = done, node, node.next
        return head
