# Reads the link of an empty list.
class Solution:
    def reverseList(self, head):
        done = None
        while head.next:
            head.next, done, head = done, head, head.next
        head.next = done
        return head
