# Keeps destinations in a set, so two tickets for one flight become one.
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets):
        flights, trip = defaultdict(set), []
        for origin, destination in tickets:
            flights[origin].add(destination)

        def visit(airport):
            while flights[airport]:
                first = min(flights[airport])
                flights[airport].remove(first)
                visit(first)
            trip.append(airport)

        visit("JFK")
        return trip[::-1]
