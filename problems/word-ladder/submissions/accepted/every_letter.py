# Breadth-first search that tries the 26 letters at each position.
from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unseen = set(wordList)
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for place in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:place] + letter + word[place + 1 :]
                    if changed in unseen:
                        unseen.remove(changed)
                        queue.append((changed, length + 1))
        return 0
