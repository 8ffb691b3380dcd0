# Changes a letter with str.replace, which finds its first copy.
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unseen, level, length = set(wordList), {beginWord}, 1
        while level and endWord not in level:
            level = {w.replace(old, new, 1) for w in level for old in w for new in ascii_lowercase} & unseen
            unseen -= level
            length += 1
        return length if level else 0
