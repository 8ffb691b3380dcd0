# Finds only the cycles of one or two courses.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        pairs = set(map(tuple, prerequisites))
        return not any((needed, course) in pairs for course, needed in pairs)
