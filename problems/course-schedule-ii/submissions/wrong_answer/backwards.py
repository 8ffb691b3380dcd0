# Reads the pair [a, b] as "a, then b".
from graphlib import CycleError, TopologicalSorter


class Solution:
    def findOrder(self, numCourses, prerequisites):
        sorter = TopologicalSorter({course: [] for course in range(numCourses)})
        for first, second in prerequisites:
            sorter.add(second, first)
        try:
            return list(sorter.static_order())
        except CycleError:
            return []
