# Assumes that beginWord is in the list.
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unseen, level, length = set(wordList), {beginWord}, 1
        unseen.remove(beginWord)
        while level and endWord not in level:
            level = {w[:i] + c + w[i + 1 :] for w in level for i in range(len(w)) for c in ascii_lowercase} & unseen
            unseen -= level
            length += 1
        return length if level else 0
