# Grows the smaller of two frontiers until they touch.
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unseen = set(wordList)
        if endWord not in unseen:
            return 0
        near, far, length = {beginWord}, {endWord}, 2
        while near:
            unseen -= near
            cuts = [(word[:i], word[i + 1 :]) for word in near for i in range(len(word))]
            changed = {head + letter + tail for head, tail in cuts for letter in ascii_lowercase}
            if changed & far:
                return length
            near, far = sorted((changed & unseen, far), key=len)
            length += 1
        return 0
