# Queues a course as soon as one of its prerequisites is taken.
class Solution:
    def findOrder(self, numCourses, prerequisites):
        unlocks = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            unlocks[needed].append(course)
        seen = set(range(numCourses)) - {course for course, _ in prerequisites}
        order = sorted(seen)
        for taken in order:
            for course in unlocks[taken]:
                if course not in seen:
                    seen.add(course)
                    order.append(course)
        return order if len(order) == numCourses else []
