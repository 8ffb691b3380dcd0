# Recursive depth-first search that tells the current path from what is done.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        path, done = set(), set()

        def can_take(course):
            if course in done:
                return True
            if course in path:
                return False
            path.add(course)
            for needed in needs[course]:
                if not can_take(needed):
                    return False
            done.add(course)
            return True

        return all(can_take(course) for course in range(numCourses))
