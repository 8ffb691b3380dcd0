# Remembers only the current path, so it walks every chain of prerequisites.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        path = set()

        def can_take(course):
            if course in path:
                return False
            path.add(course)
            for needed in needs[course]:
                if not can_take(needed):
                    return False
            path.remove(course)
            return True

        return all(can_take(course) for course in range(numCourses))
