"""Breadth-first search, in which words that share a pattern such as h*t are neighbours."""

from collections import defaultdict, deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        matches = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                matches[pattern].append(word)
        length = {beginWord: 1}
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for pattern in patterns(word):
                for neighbour in matches.pop(pattern, []):
                    if neighbour not in length:
                        length[neighbour] = length[word] + 1
                        queue.append(neighbour)
        return length.get(endWord, 0)


def patterns(word: str) -> list[str]:
    return [word[:place] + "*" + word[place + 1 :] for place in range(len(word))]
