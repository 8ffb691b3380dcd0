# Steps onto endWord without checking that it is in the list.
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unseen, level, length = set(wordList), {beginWord}, 1
        while level:
            level = {w[:i] + c + w[i + 1 :] for w in level for i in range(len(w)) for c in ascii_lowercase}
            length += 1
            if endWord in level:
                return length
            level &= unseen
            unseen -= level
        return 0
