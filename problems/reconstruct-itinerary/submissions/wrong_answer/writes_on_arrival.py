# Writes an airport down on arrival, so the trip jumps out of a dead end.
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets):
        flights, trip = defaultdict(list), []
        for origin, destination in sorted(tickets):
            flights[origin].append(destination)

        def visit(airport):
            trip.append(airport)
            while flights[airport]:
                visit(flights[airport].pop(0))

        visit("JFK")
        return trip
