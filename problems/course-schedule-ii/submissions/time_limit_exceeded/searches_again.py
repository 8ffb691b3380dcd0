# Searches below a course again although it is already in the order.
class Solution:
    def findOrder(self, numCourses, prerequisites):
        needs = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        path, order = set(), {}

        def take(course):
            if course in path:
                return False
            path.add(course)
            for needed in needs[course]:
                if not take(needed):
                    return False
            path.remove(course)
            order[course] = True
            return True

        return list(order) if all(take(course) for course in range(numCourses)) else []
