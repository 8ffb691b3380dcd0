# Returns the courses that it could take, even where a cycle blocks the rest.
class Solution:
    def findOrder(self, numCourses, prerequisites):
        needs = {course: set() for course in range(numCourses)}
        for course, needed in prerequisites:
            needs[course].add(needed)
        taken = {}
        while ready := [course for course in needs if needs[course] <= taken.keys()]:
            for course in ready:
                taken[course] = needs.pop(course)
        return list(taken)
