# Recursive depth-first search: a course joins the order after all that it requires.
class Solution:
    def findOrder(self, numCourses, prerequisites):
        needs = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        entered, order = set(), {}

        def take(course):
            if course in order:
                return True
            if course in entered:
                return False
            entered.add(course)
            for needed in needs[course]:
                if not take(needed):
                    return False
            order[course] = True
            return True

        return list(order) if all(take(course) for course in range(numCourses)) else []
