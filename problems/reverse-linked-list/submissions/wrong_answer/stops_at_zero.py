# Takes a value of 0 for the end of the list.
class Solution:
    def reverseList(self, head):
        done = None
        while head and head.val:
            head.next, done, head = done, head, head.next
        return done
