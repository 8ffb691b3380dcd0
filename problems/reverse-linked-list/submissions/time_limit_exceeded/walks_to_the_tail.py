# Reverses the rest, and then walks all of it to find its tail.
class Solution:
    def reverseList(self, head):
        if head is None or head.next is None:
            return head
        first = tail = self.reverseList(head.next)
        while tail.next:
            tail = tail.next
        tail.next, head.next = head, None
        return first
