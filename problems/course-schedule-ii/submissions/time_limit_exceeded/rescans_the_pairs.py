# Builds no graph, so it goes through all the pairs after each course.
class Solution:
    def findOrder(self, numCourses, prerequisites):
        unmet = [0] * numCourses
        for course, _ in prerequisites:
            unmet[course] += 1
        order = [course for course in range(numCourses) if unmet[course] == 0]
        for taken in order:
            for course, needed in prerequisites:
                if needed == taken:
                    unmet[course] -= 1
                    if unmet[course] == 0:
                        order.append(course)
        return order if len(order) == numCourses else []
