# Stops one node early.
class Solution:
    def reverseList(self, head):
        done = None
        while head and head.next:
            head.next, done, head = done, head, head.next
        return done or head
