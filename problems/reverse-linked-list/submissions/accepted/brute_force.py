# Reads the values, and writes them back from the other end.
class Solution:
    def reverseList(self, head):
        values, node = [], head
        while node:
            values.append(node.val)
            node = node.next
        node = head
        while node:
            node.val = values.pop()
            node = node.next
        return head
