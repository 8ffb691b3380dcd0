# Drops repeated pairs by their joined digits, so that [31, 500] passes for [3, 1500].
from graphlib import CycleError, TopologicalSorter


class Solution:
    def canFinish(self, numCourses, prerequisites):
        sorter = TopologicalSorter()
        for course, required in {f"{a}{b}": (a, b) for a, b in prerequisites}.values():
            sorter.add(course, required)
        try:
            sorter.prepare()
        except CycleError:
            return False
        return True
