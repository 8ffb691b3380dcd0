# Assumes that every course has an entry in the graph.
from graphlib import CycleError, TopologicalSorter


class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = {}
        for course, needed in prerequisites:
            needs.setdefault(course, []).append(needed)
        try:
            TopologicalSorter({course: needs[course] for course in range(numCourses)}).prepare()
        except CycleError:
            return False
        return True
