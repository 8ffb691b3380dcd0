# Takes a course as soon as one of its prerequisites is taken.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        unlocks = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            unlocks[needed].append(course)
        taken = set(range(numCourses)) - {course for course, _ in prerequisites}
        stack = list(taken)
        while stack:
            for course in unlocks[stack.pop()]:
                if course not in taken:
                    taken.add(course)
                    stack.append(course)
        return len(taken) == numCourses
