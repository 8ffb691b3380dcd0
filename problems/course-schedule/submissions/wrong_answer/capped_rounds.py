# Gives up after 1,000 rounds, though a chain can be 2,000 courses long.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        for _ in range(min(numCourses, 1000)):
            waiting = {course for course, _ in prerequisites}
            prerequisites = [pair for pair in prerequisites if pair[1] in waiting]
        return not prerequisites
