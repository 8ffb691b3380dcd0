# Reverses the rest, whose first node becomes its tail.
class Solution:
    def reverseList(self, head):
        if head is None or head.next is None:
            return head
        first = self.reverseList(head.next)
        head.next.next = head
        head.next = None
        return first
