# Leaves the sorting to the standard library.
from graphlib import CycleError, TopologicalSorter


class Solution:
    def findOrder(self, numCourses, prerequisites):
        sorter = TopologicalSorter({course: [] for course in range(numCourses)})
        for course, needed in prerequisites:
            sorter.add(course, needed)
        try:
            return list(sorter.static_order())
        except CycleError:
            return []
