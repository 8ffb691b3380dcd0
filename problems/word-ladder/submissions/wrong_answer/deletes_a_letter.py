# Its patterns drop a letter without marking the place, so "ab" and "ba" look like neighbours.
from collections import defaultdict


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        matches = defaultdict(list)
        for word in wordList:
            for i in range(len(word)):
                matches[word[:i] + word[i + 1 :]].append(word)
        level, length = {beginWord}, 1
        while level and endWord not in level:
            keys = {word[:i] + word[i + 1 :] for word in level for i in range(len(word))}
            level = {word for key in keys for word in matches.pop(key, [])}
            length += 1
        return length if level else 0
