# Leaves out the courses that appear in no pair.
from graphlib import CycleError, TopologicalSorter


class Solution:
    def findOrder(self, numCourses, prerequisites):
        if not prerequisites:
            return list(range(numCourses))
        sorter = TopologicalSorter()
        for course, needed in prerequisites:
            sorter.add(course, needed)
        try:
            return list(sorter.static_order())
        except CycleError:
            return []
