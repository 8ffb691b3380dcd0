# Ignores the direction of the pairs.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        parent = list(range(numCourses))

        def root(course):
            while parent[course] != course:
                course = parent[course]
            return course

        for course, needed in prerequisites:
            if root(course) == root(needed):
                return False
            parent[root(course)] = root(needed)
        return True
