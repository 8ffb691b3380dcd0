# Compares each word with every word not yet reached.
def adjacent(first, second):
    differences = 0
    for a, b in zip(first, second):
        if a != b:
            differences += 1
            if differences > 1:
                return False
    return differences == 1


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unseen, queue = set(wordList), [(beginWord, 1)]
        for word, length in queue:
            if word == endWord:
                return length
            for other in [other for other in unseen if adjacent(word, other)]:
                unseen.remove(other)
                queue.append((other, length + 1))
        return 0
