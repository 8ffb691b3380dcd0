# Returns the values, not nodes.
class Solution:
    def reverseList(self, head):
        values = []
        while head:
            values.append(head.val)
            head = head.next
        return values[::-1]
