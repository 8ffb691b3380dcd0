# Works out all that each course requires, as the bits of an integer, and looks for itself there.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = [0] * numCourses
        for course, needed in prerequisites:
            needs[course] |= 1 << needed
        for via in range(numCourses):
            bit, further = 1 << via, needs[via]
            if further:
                needs = [known | further if known & bit else known for known in needs]
        return not any(needs[course] >> course & 1 for course in range(numCourses))
