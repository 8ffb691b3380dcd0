# Compares each word with the whole list at once, holding sets of words as the bits of an integer.
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        having = {}
        for index, word in enumerate(wordList):
            for key in enumerate(word):
                having[key] = having.get(key, 0) | 1 << index
        unseen = (1 << len(wordList)) - 1
        queue = [(beginWord, 1)]
        for word, length in queue:
            if word == endWord:
                return length
            equal = close = unseen  # the words with no difference so far, and with at most one
            for key in enumerate(word):
                same = having.get(key, 0)
                equal, close = equal & same, close & same | equal
            unseen -= close
            while close:
                index = close.bit_length() - 1
                close -= 1 << index
                queue.append((wordList[index], length + 1))
        return 0
