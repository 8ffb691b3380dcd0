# Takes any course that a search reaches twice for a cycle.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        for start in range(numCourses):
            seen, stack = set(), [start]
            while stack:
                course = stack.pop()
                if course in seen:
                    return False
                seen.add(course)
                stack += needs[course]
        return True
