# Finds each node by its index, and counts the list again at every step of the way.
class Solution:
    def reverseList(self, head):
        def length():
            count, node = 0, head
            while node:
                count, node = count + 1, node.next
            return count

        def from_the_end(k):
            index, node = 0, head
            while index < length() - 1 - k:
                index, node = index + 1, node.next
            return node

        before = tail = ListNode()
        for k in range(length()):
            tail.next = ListNode(from_the_end(k).val)
            tail = tail.next
        return before.next
