# Marks a word when it leaves the queue, so it is queued once for each shortest ladder to it.
from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unseen, queue = set(wordList), deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            unseen.discard(word)
            for place in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:place] + letter + word[place + 1 :]
                    if changed in unseen:
                        queue.append((changed, length + 1))
        return 0
