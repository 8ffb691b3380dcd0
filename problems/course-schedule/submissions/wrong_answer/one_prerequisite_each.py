# Keeps only the last prerequisite of each course.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = dict(prerequisites)
        for course in range(numCourses):
            seen = set()
            while course in needs:
                if course in seen:
                    return False
                seen.add(course)
                course = needs[course]
        return True
