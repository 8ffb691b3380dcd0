# Takes 5,001 for infinity, though the longest ladder has that many words.
from collections import defaultdict


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        matches = defaultdict(list)
        for word in wordList:
            for i in range(len(word)):
                matches[word[:i], word[i + 1 :]].append(word)
        best, queue = {beginWord: 1}, [beginWord]
        for word in queue:
            for i in range(len(word)):
                for other in matches.pop((word[:i], word[i + 1 :]), []):
                    if best[word] + 1 < best.get(other, 5001):
                        best[other] = best[word] + 1
                        queue.append(other)
        return best.get(endWord, 0)
