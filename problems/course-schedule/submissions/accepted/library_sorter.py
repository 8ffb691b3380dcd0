# Leaves the search for a cycle to the standard library.
from graphlib import CycleError, TopologicalSorter


class Solution:
    def canFinish(self, numCourses, prerequisites):
        sorter = TopologicalSorter()
        for course, needed in prerequisites:
            sorter.add(course, needed)
        try:
            sorter.prepare()
        except CycleError:
            return False
        return True
