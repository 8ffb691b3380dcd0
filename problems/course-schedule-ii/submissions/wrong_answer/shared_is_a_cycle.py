# Takes a prerequisite that one search reaches twice for a cycle.
class Solution:
    def findOrder(self, numCourses, prerequisites):
        needs = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        order = {}

        def take(course, seen):
            if course in seen:
                return False
            seen.add(course)
            if not all(take(needed, seen) for needed in needs[course]):
                return False
            order[course] = True
            return True

        return list(order) if all(take(course, set()) for course in range(numCourses)) else []
