# Builds a new list from the back.
class Solution:
    def reverseList(self, head):
        copy = None
        while head:
            copy = ListNode(head.val, copy)
            head = head.next
        return copy
