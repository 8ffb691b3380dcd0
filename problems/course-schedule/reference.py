"""Kahn's algorithm: take any course whose prerequisites are all taken."""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        unmet = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            unmet[course] += 1
        ready = [course for course in range(numCourses) if unmet[course] == 0]
        while ready:
            for course in unlocks[ready.pop()]:
                unmet[course] -= 1
                if unmet[course] == 0:
                    ready.append(course)
        return not any(unmet)
