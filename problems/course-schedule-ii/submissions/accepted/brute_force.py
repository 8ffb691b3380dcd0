# Looks through the remaining courses, again and again, for one that requires none of them.
class Solution:
    def findOrder(self, numCourses, prerequisites):
        needs = {course: 0 for course in range(numCourses)}
        for course, needed in prerequisites:
            needs[course] |= 1 << needed
        remaining = (1 << numCourses) - 1
        order = []
        while needs:
            course = next((c for c, bits in needs.items() if not bits & remaining), None)
            if course is None:
                return []
            del needs[course]
            remaining -= 1 << course
            order.append(course)
        return order
